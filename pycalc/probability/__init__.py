"""Distributions, draws and estimates: the mathematics that belongs to no one game."""
