int a() {
    b(null.c(d()));
}
