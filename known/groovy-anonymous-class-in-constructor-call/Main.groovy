import java.util.function.Supplier

class A {}

@groovy.transform.CompileStatic
class B {
    final Object p
    B(Object p) { this.p = p }
}

@groovy.transform.CompileStatic
class C extends B {
    C() { super((Supplier<Object>) (() -> (new A() {}))) }
}
