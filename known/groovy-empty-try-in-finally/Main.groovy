try { try { return } finally { try {} finally {} } } finally { return }
