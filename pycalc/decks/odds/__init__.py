"""The calculator `deck-odds`."""
