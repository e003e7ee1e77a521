annotation class A(a: Array<Any> = 0 {})
