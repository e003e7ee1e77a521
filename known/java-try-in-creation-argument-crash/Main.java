class A {
    Object v = new B(0, switch (1) {
            default -> {
                try {
                    yield 0;
                } catch (IllegalMonitorStateException d) {
                    throw null;
                }
            }
        });
}
class B {
    B(long a, int b) {}
}
