inline def a() =
    trait B { inline val p: Any }
def b = a()
