interface A<T> extends T {}
int g(Set x) { return (A<T>) x; }
