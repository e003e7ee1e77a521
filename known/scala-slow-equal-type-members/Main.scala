object Main {
    trait Base
    class A extends Base
    type Alias = A
    trait Holder { type Held }

    def test(x: Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Alias } } } } } } } } } } } } } } } } } } } }): Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = Holder { type Held = A } } } } } } } } } } } } } } } } } } } } = x
}
