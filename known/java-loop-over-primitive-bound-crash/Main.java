//> using options -g
class C { int f = Object(switch (0) { default -> { enum P {; <Y extends int> int f() { for (var y : (Y) null) {} } } } }); }
