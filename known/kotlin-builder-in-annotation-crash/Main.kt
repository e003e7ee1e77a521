//> using options -Xcollection-literals
@Any(buildList { fun g() { 0 {} } }) C
