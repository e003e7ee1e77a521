interface C { int f = switch (0) { default -> { int v = 1; class L { int g = v; } yield 1; } }; }
