Float x
new Object() { static def a() {
        assert x
    } }
