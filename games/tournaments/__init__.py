"""A tournament: its entrants, rounds, tables and standings."""
