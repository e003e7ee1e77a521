def f(n: reflect.Selectable { def p: Int; def p_=(v: IArray[Int]): Any }) = n.p = ???
