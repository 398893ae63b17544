"""The caller, which draws the balls and checks claims, with its hall display and its winners."""
