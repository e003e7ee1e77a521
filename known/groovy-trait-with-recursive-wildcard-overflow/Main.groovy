import java.util.function.BiFunction

trait A<T> {}

@groovy.transform.CompileStatic
class B<T extends A<Object>> implements A<BiFunction<B<T>, ? super T, Object>> {
    void m() {}
}
