"""The calculator `bingo-to-go`."""
