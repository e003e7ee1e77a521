import java.util.function.*;
class A { static Runnable a = () -> {
        record R() {}
        class B { B(Object b) {} }
        class C extends B { C() { super((Supplier & java.io.Serializable) () -> new R()); } }
    }; }
