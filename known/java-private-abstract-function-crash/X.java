interface I {
    private abstract int a();
}
I i = (I & Serializable) () -> 0;
