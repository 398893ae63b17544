"""The mathematics of card games: the questions asked of a deck, and their answers."""
