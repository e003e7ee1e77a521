class P<X extends X & X[]> {}
