//> using options --compile-static
@Singleton interface Q {}
