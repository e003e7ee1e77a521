class A<T> {
    final Object p;
    final Object q = Bounds.<Object, java.util.ArrayList<Object>>pass(new java.util.ArrayList<Object>(), "a");
    A(Object p) { this.p = p; }
    A() { this("a"); }
}

class Main {
    static void start() {
        new A<Object>();
    }
}

class Same {
    static <T> T of(T value) { return value; }
}

class Bounds {
    static <T, L extends java.util.RandomAccess & java.util.List<T>> T pass(L all, T value) {
        java.util.function.BiConsumer<L, T> add = L::add;
        add.accept(all, value);
        java.util.function.IntFunction<T> read = (value == null ? all : new java.util.Vector<T>(all))::get;
        return read.apply(0);
    }
}

class Run {
    public static void main(String[] args) { Main.start(); }
}
