interface A {
    <T> T a() { C.<B< T>>f((g, h) -> new Object() {
                {
                    var b = null;
                }
            }); }
}
interface B< T> { T c(int d, T e); }
class C {
    <T> T f(T e) {}
}
