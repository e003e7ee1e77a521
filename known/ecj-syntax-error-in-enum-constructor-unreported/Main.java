enum C {; C() { switch (0) { case NEW -> {} -> 1; } } }
