@annotation.targetName("g") val (p, q) = (???, 1)
