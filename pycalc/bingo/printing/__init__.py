"""The calculator `bingo-print`."""
