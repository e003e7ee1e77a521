object D {
implicit class K(b: Any = a)
}
export D.*
