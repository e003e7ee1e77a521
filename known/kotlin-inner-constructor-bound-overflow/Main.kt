class A<out T : String> {
    inner class B<P : T> {
        fun m(x: A<P>) {
            x.B<P>()
        }
    }
}
