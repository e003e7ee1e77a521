class Q { <Y extends P> int f() {} }
class P<X extends int & Q> extends X {}
