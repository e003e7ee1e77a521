class A {
    Object v = new Object() {
        Object a = switch ((Object) 0) {
            case int[] b -> 0;
            default -> 0;
        };
    }.a instanceof String w;
}
