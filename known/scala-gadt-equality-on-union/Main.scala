import java.util.concurrent.CompletableFuture

def f[Y <: CompletableFuture[? <: String]](x: Y): Unit = {
    val v: Any = {
        def cast_1[Own](proof: Equal[(Y | CompletableFuture[Any]), Own], value: (Y | CompletableFuture[Any])): Own = proof match { case Equal.Refl() => value }
        cast_1[(Y | CompletableFuture[Any])](Equal.Refl(), x)
    }
}

enum Equal[A, B] {
    case Refl[C]() extends Equal[C, C]
}
