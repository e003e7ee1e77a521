//> using options -err:+null,nullAnnot,resource
@java.lang.annotation.Target(java.lang.annotation.ElementType.TYPE_USE) @interface M {}
enum C {; { class L {} new @M L() {}; } }
