"""The calculator `word-bingo`."""
