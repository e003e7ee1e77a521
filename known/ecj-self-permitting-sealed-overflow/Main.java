interface A {}
sealed interface B permits B {}
class C {
    f(A x) {
        switch (x) {
            case B b -> {}
        }
    }
}
