trait C extends Comparable[Null]
