"""Calculators for drawing from any shuffled pool."""
