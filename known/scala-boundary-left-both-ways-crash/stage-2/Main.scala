def f(): Unit = {
    var v: String = "a"
    v = scala.util.boundary[String] { label_1 ?=>
        if (System.nanoTime() > 0) scala.util.boundary.break[String]("a")(using label_1)
        Some(1).map[String](_ => scala.util.boundary.break[String]("a")(using label_1)).get
    }
    val w: Any = scala.util.boundary[Any] { label_2 ?=>
        if (System.nanoTime() > 0) scala.util.boundary.break[Any]("a")(using label_2)
        Some(1).map[Any](_ => scala.util.boundary.break[Any](v)(using label_2)).get
    }
}
