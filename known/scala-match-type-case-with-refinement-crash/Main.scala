extension [X](x: X) def e: 0 match { case (a: t) => (y: Tuple.Union[(0, X match { case { type E = t } => X })]) => y.type }
