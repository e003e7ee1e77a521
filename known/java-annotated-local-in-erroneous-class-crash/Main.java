class C extends B2 { C() { super(switch (0) { default -> { @Object int v; } }); } }
