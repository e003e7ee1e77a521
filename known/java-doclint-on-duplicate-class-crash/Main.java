//> using options -Xdoclint:all,-missing
class B {}
class B {
    B() {}
}
