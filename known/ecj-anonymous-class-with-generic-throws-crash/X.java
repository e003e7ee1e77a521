class X {
    <T extends Throwable> X() throws T {
        new <java.io.IOException> X(){};
    }
}
