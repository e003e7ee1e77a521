//> using options -err:+null,nullAnnot,resource
@interface A {
    int null = new int() {
        a(@A Own b) {}
    };
}
