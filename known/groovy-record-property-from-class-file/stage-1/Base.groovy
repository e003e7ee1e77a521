@groovy.transform.CompileStatic
record A<T>(Object p) {}
