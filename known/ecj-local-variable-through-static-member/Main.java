class C { { for (int v : java.util.List.<Integer>of()) { class L { static class J { Object g = new Object() { int h = v; }; } } } } }
