@interface M {
    int value() default new int[1];
}
