//> using options --compile-static
S m = [:]
