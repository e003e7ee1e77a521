def a(b: (Any) @x ?=> U)
