class P extends P implements P.Q {}
