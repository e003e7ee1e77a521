//> using options -Ycheck:all
inline val b = (b = ???)
