//> using options -Ycheck:all
inline def a = new { @beans.BeanProperty val p = () }
