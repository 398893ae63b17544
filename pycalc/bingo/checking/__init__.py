"""The calculator `bingo-check`."""
