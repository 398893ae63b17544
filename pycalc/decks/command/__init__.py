"""What only the command and the build need of card games. It never goes to a browser."""
