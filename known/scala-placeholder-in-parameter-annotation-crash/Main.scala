def f = (y: Int @Any(_)) => y
