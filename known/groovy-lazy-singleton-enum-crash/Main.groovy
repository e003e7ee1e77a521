//> using options --compile-static
@Singleton(lazy = true) enum C {}
