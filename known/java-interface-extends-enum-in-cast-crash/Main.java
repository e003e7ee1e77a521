enum P { K { int g = (Q & Q) () -> {}; }; interface Q<X> extends P {} }
