"""Reads what people type and what programs send: text, numbers, dates and JSON."""
