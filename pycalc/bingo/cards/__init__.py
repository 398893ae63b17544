"""Sets of numbered cards: dealing them, calling a game with them, and checking a claim."""
