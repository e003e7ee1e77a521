type M <: M | Any = M match { case S => V }
