//> using options -language:experimental.modularity
class Outer:
  class Inner[T: Singleton]
