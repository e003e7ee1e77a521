class C(a: Int) extends AnyVal {
    def f: Int ?=> Int = ???
}
