"""Bingo. `maths` and `cards` are the library, and each other folder but `shared` is one tool."""
