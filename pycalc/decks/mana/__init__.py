"""The calculator `mana-base`."""
