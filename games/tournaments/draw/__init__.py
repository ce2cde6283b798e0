"""Who sits where. Nothing here reads the database."""
