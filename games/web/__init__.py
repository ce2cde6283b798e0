"""What every page and API reply needs."""
