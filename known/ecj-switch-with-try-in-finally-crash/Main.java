class B { static int a(int x) { throw null; } }
class D { { int v; while (true) try { v = 1; break; } finally { A.b(1, switch (1) {
                    default -> {
                        try {
                            yield 1;
                        } catch (IllegalMonitorStateException f) {
                            throw f;
                        }
                    }
                }); } B.a(v); } }
class A {
    static int b(int c, int d) { throw null; }
}
