class A(a: A = b)
def b(c: d.type, d: A*)
