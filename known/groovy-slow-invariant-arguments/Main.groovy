@groovy.transform.CompileStatic
class Main {
    interface Base {}
    static class A implements Base {}
    interface Cell<T> {}

    static Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<A>>>>>>>>>>>>>>>>>>>>>>> test(Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<A>>>>>>>>>>>>>>>>>>>>>>> x) { return x; }
}
