trait A<T> {}

class B implements A<Object> {}

class C extends B implements A<String> {}
