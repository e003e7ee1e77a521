enum X {
    ONE,
    ONE {
        abstract int m() {}
    }
}
