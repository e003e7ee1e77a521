//> using options --compile-static
import groovy.transform.stc.*
void a(@ClosureParams c) {}
