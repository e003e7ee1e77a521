val v = f[Other = Int]
transparent inline def f[X] = 1
