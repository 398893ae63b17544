"""Turning a typed Python function into a calculator, as `@pycalc.calculator` does."""
