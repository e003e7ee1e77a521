fun <X> a(b: Box<X>.() -> Any)
= a { class L { val l = { p }; }; var v by 0 }
