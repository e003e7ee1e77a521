record a(long this) {}
