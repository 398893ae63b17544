"""The calculator `pokemon-prizes`."""
