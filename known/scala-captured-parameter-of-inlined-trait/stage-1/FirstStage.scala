inline def outer =   {
trait K( x: (y: caps.SharedCapability) -> Object^{y}) { def g = x }
}
