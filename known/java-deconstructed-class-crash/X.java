record A(int a) {}
int b() {
    switch (0) {
        case Object(var c) -> {}
        case A(var a) -> {}
    }
}
