class A extends Int
val x = (new reflect.Selectable:
    val o: A).o
