//> using options --compile-static
import groovy.transform.*
@TupleConstructor class C {
    double p
}
C c = [null]
