class A {
    Object v = new B(switch (1) {
            default -> {
                try {
                    yield 0;
                } catch (IllegalMonitorStateException c) {
                    throw null;
                }
            }
        });
}
class B {
    B(int a) {}
}
