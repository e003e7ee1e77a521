import groovy.transform.*
new Object() {
    trait C {
        @Memoized f() {}
    }
}
