class P< X extends B []> implements X { class J extends P {} }
