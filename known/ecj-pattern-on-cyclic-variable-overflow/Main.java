class Q<X extends X & X> { f(X a) { switch (a) { case Q() -> c; } } }
