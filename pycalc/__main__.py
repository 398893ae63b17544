"""`python -m pycalc` is the `pycalc` command."""

from pycalc.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
