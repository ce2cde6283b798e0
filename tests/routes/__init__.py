"""Promises that hold for every route. The URLconf is walked, so a new route is covered at once."""
