class N(b: Any)
class C extends N(return)
