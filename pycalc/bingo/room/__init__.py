"""The calculator `bingo-room`."""
