opaque type O <: Any: Int
