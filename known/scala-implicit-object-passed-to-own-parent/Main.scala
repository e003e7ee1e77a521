class Outer {
  class Link(implicit next: Link)
  implicit object Last extends Link
}
