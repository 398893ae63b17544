"""The calculator `bingo-pattern`."""
