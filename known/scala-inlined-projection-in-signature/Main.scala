inline def b() = new { trait R { class I[Y]; def f(a: R#I[Any]): Any } }
val c = b()
