object V { type O; transparent inline def o: O = a }
def a = V.o
    = V.o
