"""Cards on phones: the links that carry them, handing those out, and the page that plays one."""
