class C { { b((new Object() { { b((@Object var a) -> 0); } })); } }
