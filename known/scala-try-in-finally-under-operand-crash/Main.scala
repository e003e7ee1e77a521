def f = List(try ??? finally try 0 catch { Error => })
