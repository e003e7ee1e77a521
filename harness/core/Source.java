package misjudge;

/** One file of a program. The name has no folder. */
record Source(String name, String text) {}
