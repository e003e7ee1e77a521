class A<T> {}

class Main {
    static <X, Y extends X> void f() {
        Main.<A<Y>, A<Y>>f();
    }
}
