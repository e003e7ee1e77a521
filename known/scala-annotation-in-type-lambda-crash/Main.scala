class A {
    new B[List, [Own] =>> Any @C(B[List, [Own] =>> Int => Own]{ val a = ???; List(_ => ???) })](???)
}
class B[F[_], G[_]](b: F[G[Any]])
class C(x: Any) extends annotation.StaticAnnotation
