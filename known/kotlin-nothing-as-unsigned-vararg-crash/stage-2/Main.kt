val v: Int = a(TODO())
