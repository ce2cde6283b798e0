"""Reads each table by its roles alone, into lines of scores and lines of totals."""
