"""The mathematics of bingo: one card, a room of cards, a night and a classroom."""
