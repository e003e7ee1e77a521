int a() {
    try {} catch(@B void e) {}
}
@Target(ElementType.TYPE_USE)
@interface B {}
