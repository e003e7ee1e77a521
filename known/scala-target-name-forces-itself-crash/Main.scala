class B { def f: Any }
given B { @annotation.targetName(0) implicit def f = ??? }
