"""Building the site, and running in it."""
