type M = NamedTuple.From[Tuple.Union[(Any, AnyKind)]]
