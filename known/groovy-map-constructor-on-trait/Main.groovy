//> using options --compile-static
import groovy.transform.*
@MapConstructor(post = { p }) trait C {
    def p
}
