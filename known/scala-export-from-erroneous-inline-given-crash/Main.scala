transparent inline given p: Any = summon[y]
    export p.*
