"""Pieces of fields and reports that are too long for, or shared by, the calculators."""
