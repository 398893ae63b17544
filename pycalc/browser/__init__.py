"""What runs in the reader's browser: the worker's Python, and the page's scripts in `scripts/`."""
