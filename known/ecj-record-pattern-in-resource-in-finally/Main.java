class A {
    {
        for (int a = 0;;) try {
            if (a == 0) break;
            continue;
        } finally {
            try (var d = new B()) {
                switch (new C(0)) {
                    case C(Object e): }
            }
        }
    }
}
class B implements AutoCloseable {
    public void close() {}
}
record C(Object c) {}
