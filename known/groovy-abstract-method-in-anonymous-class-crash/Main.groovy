new Object() {
    abstract def m()
}
