"""What each game's package is built from. definition.py lists the parts that a game supplies."""
