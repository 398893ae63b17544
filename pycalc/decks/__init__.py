"""The mathematics of card games: decks, the questions asked of them, and their answers."""
