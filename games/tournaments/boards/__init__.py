"""Ranked rows of scores, for the wall, the printout and the picture."""
