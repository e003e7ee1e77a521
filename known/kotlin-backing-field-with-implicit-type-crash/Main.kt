val a = b()
val b: Any
    field = { 1 }
