//> using options -language:experimental.captureChecking
def f = (() => { object L; ??? })()
