def a =
    @annotation.static def b: LazyList[Int] = b map???
