//! The declarations that steps share. A program gets those whose names it mentions.

use super::row::{Row, row};
use super::study::*;

pub const HELPERS: &[Row] = &[
    row("Base", &[])
        .java_and_groovy("interface Base {}")
        .kotlin("interface Base")
        .scala("trait Base"),
    row("Other", &[])
        .java_and_groovy("interface Other {}")
        .kotlin("interface Other")
        .scala("trait Other"),
    row("A", &[INHERITANCE])
        .java_and_groovy("static class A implements Base {}")
        .kotlin("open class A : Base")
        .scala("class A extends Base"),
    row("B", &[INHERITANCE])
        .java_and_groovy("static class B extends A {}")
        .kotlin("class B : A()")
        .scala("class B extends A"),
    row("Alias", &[ALIAS])
        .kotlin("typealias Alias = A")
        .scala("type Alias = A"),
    row("Box", &[GENERIC_CLASS])
        .java_and_groovy("static class Box<T> { T value; Box(T value) { this.value = value; } }")
        .kotlin("open class Box<T>(val value: T)")
        .scala("class Box[T](val value: T)"),
    row("Boxed", &[ALIAS, GENERIC_TYPE])
        .kotlin("typealias Boxed<T> = Box<T>")
        .scala("type Boxed[T] = Box[T]"),
    row("Cell", &[GENERIC_CLASS])
        .java_and_groovy("interface Cell<T> {}")
        .kotlin("interface Cell<T>")
        .scala("trait Cell[T]"),
    row("SubCell", &[GENERIC_CLASS, GENERIC_TYPE, INHERITANCE])
        .java_and_groovy("interface SubCell<T> extends Cell<T> {}")
        .kotlin("interface SubCell<T> : Cell<T>")
        .scala("trait SubCell[T] extends Cell[T]"),
    row("Node", &[GENERIC_CLASS, GENERIC_TYPE, BOUND, F_BOUND])
        .java_and_groovy("interface Node<S extends Node<S, T>, T> {}")
        .kotlin("interface Node<S : Node<S, T>, T>")
        .scala("trait Node[S <: Node[S, T], T]"),
    row("Out", &[GENERIC_CLASS, VARIANCE])
        .kotlin("interface Out<out T>")
        .scala("trait Out[+T]"),
    row("In", &[GENERIC_CLASS, VARIANCE])
        .kotlin("interface In<in T>")
        .scala("trait In[-T]"),
    row("Holder", &[ALIAS]).scala("trait Holder { type Held }"),
    row("Source", &[GENERIC_CLASS])
        .java_and_groovy("interface Source<T> { T get(); }")
        .kotlin("fun interface Source<T> { fun get(): T }")
        .scala("trait Source[T] { def get(): T }"),
    row("Fun", &[GENERIC_CLASS]).java_and_groovy("interface Fun<T, R> { R apply(T value); }"),
    row(
        "Flow",
        &[GENERIC_CLASS, GENERIC_TYPE, GENERIC_FUNCTION, FUNCTION_TYPE],
    )
    .java_and_groovy(
        "interface Flow<T> {
    public <R> Flow<R> map(Fun<T, R> f);
    public <R> Flow<R> flatMap(Fun<T, Flow<R>> f);
    public <R> Flow<R> widen(Fun<? super T, ? extends R> f);
    public <R> Flow<R> then(Flow<R> next);
    Flow<T> plus(Flow<T> other);
    Flow<T> plus(String other);
}",
    )
    .kotlin(
        "interface Flow<T> {
    fun <R> map(f: (T) -> R): Flow<R>
    fun <R> flatMap(f: (T) -> Flow<R>): Flow<R>
    fun <R> then(next: Flow<R>): Flow<R>
    operator fun plus(other: Flow<T>): Flow<T>
    operator fun plus(other: String): Flow<T>
}",
    )
    .scala(
        "trait Flow[T] {
    def map[R](f: T => R): Flow[R]
    def flatMap[R](f: T => Flow[R]): Flow[R]
    def widen[R >: T](other: Flow[R]): Flow[R]
    def andThen[R](next: Flow[R]): Flow[R]
    def +(other: Flow[T]): Flow[T]
    def +(other: String): Flow[T]
}",
    ),
    row("Show", &[GENERIC_CLASS, GENERIC_TYPE, IMPLICITS])
        .scala("class Show[T]\nobject Show { implicit val plain: Show[A] = new Show[A] }"),
    row("Derived", &[GENERIC_FUNCTION]).scala(
        "class Derived[T]
object Derived { implicit def show[T](implicit t: Show[T]): Show[Derived[T]] = null }",
    ),
    row("Delayed", &[GENERIC_FUNCTION, BY_NAME]).scala(
        "class Delayed[T]
object Delayed { implicit def show[T](implicit t: => Show[T]): Show[Delayed[T]] = null }",
    ),
    row("Both", &[GENERIC_FUNCTION]).scala(
        "class Both[T, U]
object Both { implicit def show[T, U](implicit t: Show[T], u: Show[U]): Show[Both[T, U]] = null }",
    ),
    row("id", &[GENERIC_FUNCTION])
        .java_and_groovy("static <T> T id(T value) { return value; }")
        .kotlin("fun <T> id(value: T): T = value")
        .scala("def id[T](value: T): T = value"),
    row("pick", &[GENERIC_FUNCTION])
        .java_and_groovy("static <T> T pick(T one, T other) { return one; }")
        .kotlin("fun <T> pick(one: T, other: T): T = one")
        .scala("def pick[T](one: T, other: T): T = one"),
    row("among", &[GENERIC_FUNCTION])
        .java_and_groovy("static <T> T among(T one, T two, T three) { return one; }")
        .kotlin("fun <T> among(one: T, two: T, three: T): T = one")
        .scala("def among[T](one: T, two: T, three: T): T = one"),
    row("bounded", &[GENERIC_FUNCTION, BOUND])
        .java_and_groovy("static <T extends Base> T bounded(T value) { return value; }")
        .kotlin("fun <T : Base> bounded(value: T): T = value")
        .scala("def bounded[T <: Base](value: T): T = value"),
    row("first", &[GENERIC_FUNCTION, VARARGS])
        .java_and_groovy("@SafeVarargs static <T> T first(T... values) { return values[0]; }")
        .kotlin("fun <T> first(vararg values: T): T = values[0]")
        .scala("def first[T](values: T*): T = values(0)"),
    row("named", &[GENERIC_FUNCTION])
        .kotlin("fun <T> named(count: Int = 0, value: T): T = value")
        .scala("def named[T](count: Int = 0, value: T): T = value"),
    row("lazily", &[GENERIC_FUNCTION, BY_NAME]).scala("def lazily[T](value: => T): T = value"),
    row("box", &[GENERIC_FUNCTION, GENERIC_TYPE])
        .java_and_groovy("static <T> Box<T> box(T value) { return new Box<T>(value); }")
        .kotlin("fun <T> box(value: T): Box<T> = Box<T>(value)")
        .scala("def box[T](value: T): Box[T] = new Box[T](value)"),
    row("unbox", &[GENERIC_FUNCTION, GENERIC_TYPE])
        .java_and_groovy("static <T> T unbox(Box<T> from) { return from.value; }")
        .kotlin("fun <T> unbox(from: Box<T>): T = from.value")
        .scala("def unbox[T](from: Box[T]): T = from.value"),
    row("read", &[GENERIC_FUNCTION, GENERIC_TYPE, USE_SITE_VARIANCE])
        .java_and_groovy("static <T> T read(Box<? extends T> from) { return from.value; }")
        .kotlin("fun <T> read(from: Box<out T>): T = from.value")
        .scala("def read[T](from: Box[_ <: T]): T = from.value")
        .scala_3("def read[T](from: Box[? <: T]): T = from.value"),
    // One overload is the most specific, so an argument that fits all is not ambiguous.
    row("over", &[OVERLOADING])
        .java_and_groovy(
            "static A over(A value) { return value; }
static A over(Base value) { return null; }
static A over(Object value) { return null; }",
        )
        .kotlin(
            "fun over(value: A): A = value
fun over(value: Base): A = A()
fun over(value: Any): A = A()",
        )
        .scala(
            "def over(value: A): A = value
def over(value: Base): A = null
def over(value: Any): A = null",
        ),
    row("tagged", &[OVERLOADING, GENERIC_FUNCTION])
        .java_and_groovy(
            "static <T> T tagged(T value, A tag) { return value; }
static <T> T tagged(T value, String tag) { return value; }",
        )
        .kotlin(
            "fun <T> tagged(value: T, tag: A): T = value
fun <T> tagged(value: T, tag: String): T = value",
        )
        .scala(
            "def tagged[T](value: T, tag: A): T = value
def tagged[T](value: T, tag: String): T = value",
        ),
    row("supply", &[GENERIC_FUNCTION, FUNCTION_TYPE])
        .java_and_groovy("static <R> R supply(Source<R> f) { return f.get(); }")
        .kotlin("fun <R> supply(f: () -> R): R = f()")
        .scala("def supply[R](f: () => R): R = f()"),
    row("convert", &[GENERIC_FUNCTION, GENERIC_TYPE, SAM])
        .kotlin("fun <R> convert(f: Source<R>): R = f.get()")
        .scala("def convert[R](f: Source[R]): R = f.get()"),
    row("plainly", &[FUNCTION_TYPE])
        .java_and_groovy("static A plainly(Fun<A, A> f) { return null; }")
        .kotlin("fun plainly(f: (A) -> A): A = A()")
        .scala("def plainly(f: A => A): A = null"),
    row("pass", &[GENERIC_FUNCTION, FUNCTION_TYPE])
        .java_and_groovy("static <T, R> R pass(T value, Fun<T, R> f) { return f.apply(value); }")
        .kotlin("fun <T, R> pass(value: T, f: (T) -> R): R = f(value)")
        .scala("def pass[T, R](value: T)(f: T => R): R = f(value)"),
    // The first argument alone selects the overload, so nothing forces a second look at the lambda.
    row("either", &[OVERLOADING, GENERIC_FUNCTION, FUNCTION_TYPE])
        .java_and_groovy(
            "static <R> R either(A value, Fun<A, R> f) { return f.apply(value); }
static <R> R either(String value, Fun<A, R> f) { return null; }",
        )
        .kotlin(
            "fun <R> either(value: A, f: (A) -> R): R = f(value)
fun <R> either(value: String, f: (A) -> R): R = f(A())",
        )
        .scala(
            "def either[R](value: A, f: A => R): R = f(value)
def either[R](value: String, f: A => R): R = f(null)",
        ),
    row("perform", &[FUNCTION_TYPE])
        .java_and_groovy("static void perform(Runnable action) {}")
        .kotlin("fun perform(action: () -> Unit) {}")
        .scala("def perform(action: () => Unit): Unit = {}"),
    row("extended", &[GENERIC_FUNCTION])
        .kotlin("fun <T> T.extended(): T = this")
        .scala("implicit class Extended[T](value: T) { def extended(): T = value }")
        .scala_3("extension [T](value: T) def extended(): T = value"),
    row("joined", &[GENERIC_FUNCTION])
        .kotlin("fun <T> T.joined(other: T): T = other")
        .scala("implicit class Joined[T](value: T) { def joined(other: T): T = other }")
        .scala_3("extension [T](value: T) def joined(other: T): T = other"),
];
