"""The mathematics of bingo: one card, a room of cards, and a classroom."""
