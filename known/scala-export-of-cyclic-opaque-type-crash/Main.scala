object D {
opaque type M = M
}
export D.*
