class X< @A A> {}
