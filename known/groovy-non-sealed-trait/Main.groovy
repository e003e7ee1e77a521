sealed interface A {}

non-sealed trait B implements A {}
