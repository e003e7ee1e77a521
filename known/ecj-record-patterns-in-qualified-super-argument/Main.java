record R() {}
class B { class I { I(Object a) {} } }
class C extends B.I { C(B b) { b.super(new Object() { Object g = switch (new R()) { case R(), R _ -> null; }; }); } }
