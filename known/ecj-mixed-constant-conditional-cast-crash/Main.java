class C { long g = (long) (false ? 0 : ""); }
