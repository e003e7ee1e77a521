def f[X <: Y, Y <: Comparable[X]](): Unit = {}
