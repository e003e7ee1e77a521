package misjudge;

/** One file of a program. The name has no folder. */
record Source(String name, String text) {
    boolean isJava() {
        return name.endsWith(".java");
    }

    /** False for the descriptions of modules and packages too. */
    boolean isJavaClass() {
        return isJava() && !name.endsWith("-info.java");
    }
}
