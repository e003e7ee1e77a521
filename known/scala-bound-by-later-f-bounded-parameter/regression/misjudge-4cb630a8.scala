// scalac rejects valid code with a type parameter bounded by another and a bounded type parameter

def f[X <: Y, Y <: Comparable[X]](): Unit = {}
