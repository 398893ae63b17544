"""The caller, which draws the balls and checks claims."""
