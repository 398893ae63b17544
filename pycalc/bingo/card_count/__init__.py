"""The calculator `bingo-cards`."""
