//> using options --compile-static
for (a in 1) {}
