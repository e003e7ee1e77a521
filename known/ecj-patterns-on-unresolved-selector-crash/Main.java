class C { Character g = switch (I) { case int _, String _ -> ""; }; }
