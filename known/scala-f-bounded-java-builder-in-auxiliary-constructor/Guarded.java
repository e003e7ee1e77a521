public abstract class Guarded<T> {
    protected T kept;
    protected T pass(T value) { return value; }
}
