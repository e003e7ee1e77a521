import java.util.function.*;
@java.lang.annotation.Target(java.lang.annotation.ElementType.TYPE_USE) @interface M { int value() default 0; }
record R<X>(X x) {}
class B { B(Object... all) {} static <X> X id(X x) { return x; } class I { I(Object... all) {} } }
@Q class Q<X extends Q & P> extends X { class J extends Q { J() { P.this.super(); } } }
abstract interface P< X extends R<P>> { Object g = (Q & Q.Q) () -> { }; }
