//> using options --compile-static
def a(Map<String, Map<String, List>> b) {
    b.put(0, [])
}
