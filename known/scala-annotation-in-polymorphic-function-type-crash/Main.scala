def f: [Y] => Y => Y @A(synchronized)
class A(x: Any) extends annotation.StaticAnnotation
