//> using options -Ycheck:all
import quoted.*
inline def f(e: Expr[Any])(using Quotes) = e match { case '{ 0 } => }
