trait C(a: (y: Int) => y.type @A(y))
class A(x: Any) extends annotation.StaticAnnotation
