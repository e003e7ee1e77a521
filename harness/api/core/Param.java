package misjudge;

/** The type of a varargs parameter is its element's. */
record Param(Type type, Passing passing, boolean hasDefault, boolean startsList) {
    enum Passing { PLAIN, VARARGS, BY_NAME }

    Param withType(Type other) {
        return new Param(other, passing, hasDefault, startsList);
    }

    boolean isVarargs() {
        return passing == Passing.VARARGS;
    }
}
