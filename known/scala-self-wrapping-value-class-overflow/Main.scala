var p: V
var p = ???
class V(s: V) extends Int
