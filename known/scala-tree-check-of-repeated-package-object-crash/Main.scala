//> using options -Ycheck:all
package object p
package object p
