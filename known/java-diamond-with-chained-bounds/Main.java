class A<T> {}

class B<T extends A<T>, U extends T> {}

class Main {
    static <T extends A<T>> void f() {
        B<T, T> v = new B<>();
    }
}
