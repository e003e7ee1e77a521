val b = c
