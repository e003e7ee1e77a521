trait B { def f(using Nothing): Any }
object A { inline def f(using Nothing) = ??? }
given B { export A.f }
