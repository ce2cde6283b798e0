"""Finds the tables of a sheet, and gives each row and column the role that its label says."""
