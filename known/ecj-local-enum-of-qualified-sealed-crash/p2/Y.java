class A { {
        enum Y implements a.X{}
    } }
