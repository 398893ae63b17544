"""The calculator `bingo-hits`."""
