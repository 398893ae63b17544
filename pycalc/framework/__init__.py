"""What every tool is made of: fields, reports and their rendering. It knows no game."""
