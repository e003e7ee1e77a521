val a = [{}]
