//> using options -Ycheck:all
inline def a = inline ([Y] => (y: Y) => y) match { case y => y }
val b = a
