inline fun <reified E : Throwable> f() = "a${try { } catch (e: E) { }}"
