class A {
    int f = (T) switch (0) {
        case 0 -> I::new;
    };
}
