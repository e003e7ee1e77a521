class A {
    int a(int b) { throw null; }
    int c() {
        assert !(null instanceof String d) || switch (0) { default -> { try { yield d.length() > 0; } finally { a(switch (0) {
                            default -> {
                                yield 0;
                            }
                        }); } } };
        throw null;
    }
}
