"""Card games. `odds`, `mana` and `prizes` are the tools, and all but `shared` is the library."""
