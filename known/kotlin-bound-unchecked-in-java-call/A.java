public final class A<V> {}
