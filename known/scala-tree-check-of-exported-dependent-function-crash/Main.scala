//> using options -Ycheck:all
val p = { def y(z: (y: Int) => y.type) = z; y(???) }
export p.*
