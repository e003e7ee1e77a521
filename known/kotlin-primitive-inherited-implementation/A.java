public interface A<U> {
    void m(U x);
}
