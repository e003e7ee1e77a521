//> using options -Ycheck:all
def f = { object X { inline def unapply(inline y: Unit) = Some(y) }; 0 match { case X(_) => } }
