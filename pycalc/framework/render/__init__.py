"""A report as HTML, SVG, text, JSON or CSV."""
