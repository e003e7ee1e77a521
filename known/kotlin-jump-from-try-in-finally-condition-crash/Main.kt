fun f(x: Boolean) { try {} finally { x || try { return } finally {} } }
