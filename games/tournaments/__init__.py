"""Seating and ranking, which are pure, and reading tournaments from the database."""
