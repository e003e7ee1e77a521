enum A { K105 {
        class B extends C {}
        class C {}
    } }
