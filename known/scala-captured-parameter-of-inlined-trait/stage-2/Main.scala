//> using options -language:experimental.captureChecking
val made = outer
