//> using options -language:experimental.captureChecking
import java.util.function.Supplier

  class A[ U[_]]

val v = {
    def second_1(steps: List[A[ Supplier] => A[ Supplier]]): Double = ???
    second_1(List(own => own, own => ???))
}





