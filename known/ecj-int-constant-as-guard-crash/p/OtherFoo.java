int a() {
    switch (0) {
        case Object() when 0 -> {}
    }
}
