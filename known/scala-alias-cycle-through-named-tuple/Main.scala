type Loop = (first: Loop, second: Any)
