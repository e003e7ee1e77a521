trait Outer {
  class Node(using String):
    inline def child = new Node {}
    child
}
