@interface M {}
class A {
    java.util.function.IntFunction f = @M int @M []::new;
}
