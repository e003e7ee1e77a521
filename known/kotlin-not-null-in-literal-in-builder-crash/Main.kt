fun <X> a(b: Box<X>.() -> Any)
= a { "${[::I!!]}" }
