class C {
    { @groovy.transform.Field y }
}
