trait B[X] { given X = compiletime.deferred }
given Int = 0
class C extends B[Int ?=> Int]
