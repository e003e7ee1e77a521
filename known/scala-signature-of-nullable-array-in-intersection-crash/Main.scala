abstract class R[X <: (Array[Any] | Null) & Any] extends Iterator[X]
