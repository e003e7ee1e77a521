public enum A {
    ONE, TWO;
}
