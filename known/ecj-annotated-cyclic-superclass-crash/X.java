class X extends @Object X {}
