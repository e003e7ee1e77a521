import java.util.Map.Entry;
import java.util.concurrent.ConcurrentHashMap;

class A<T> {}

class Main {
    static <X> A<? extends X> f(Entry<Object, A<? extends X>> x) { return (A<X>) null; }
    static void g(ConcurrentHashMap<Object, A<?>> x) {
        x.searchEntries(3L, Main::f);
    }
}
