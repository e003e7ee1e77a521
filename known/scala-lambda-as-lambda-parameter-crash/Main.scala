val v = (a => Array()) => 0
