//> using options -language:experimental.modularity
case class K(tracked val copy: Any)
val v: K(???) = K()
