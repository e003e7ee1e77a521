fun f() { a@ b@ for (i in listOf(0)) 0 }
