import java.util.function.*;
enum C { K(switch (0) { default -> { int v = 1; Supplier s = () -> v; yield 1; } }); C(int o) {} }
