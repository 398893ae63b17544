"""The calculator `bingo-night`."""
