class A { Runnable a = () -> {
        class B {
            sealed interface C<T> {}
            int b(C c) { switch (c) {} }
        }
    }; }
