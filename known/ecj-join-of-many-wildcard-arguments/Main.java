import java.util.Hashtable;
import java.util.Map;

class A {
    final Map<Hashtable<?, Object>, Hashtable<?, Object>> p;
    A(Map<Hashtable<?, Object>, Hashtable<?, Object>> p) { this.p = p; }
}

class Main {
    static <X> void f(Hashtable<Object, Object> x, Hashtable<?, Object> y) {
        new A(Map.of(x, x, x, x, x, x, x, y, x, (Hashtable<Hashtable<String, ? super String>, Object>) null, x, (Hashtable<Hashtable<Object, X>, Object>) null, x, x, x, x, x, x, x, x));
    }
}
