record R(var x) {}
class X {
    int a(R b) {
        return switch (b) {
            case R(Object o) -> 0;
        };
    }
}
