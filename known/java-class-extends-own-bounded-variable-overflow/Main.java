class P< X extends P> extends X {}
