//> using options -err:+null,nullAnnot,resource
class A {
    f(@Object int y) {}
}
