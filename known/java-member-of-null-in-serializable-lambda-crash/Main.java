//> using options -Xlint:all
class A { {
        a(((java.io.Serializable & java.util.function.Supplier) () -> null.b));
    }
}
