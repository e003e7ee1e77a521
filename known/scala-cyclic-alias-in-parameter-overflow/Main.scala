type Open
type Ping = Tuple4[Pong, Open, Open, Open]
type Pong = Tuple4[Ping, Ping, Ping, Ping]
def f(x: Pong) = ()
