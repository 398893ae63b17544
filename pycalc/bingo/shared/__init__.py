"""The fields, phrases and pictures that several bingo tools use."""
