"""What a group’s sessions add up to, read from the stored rows each time."""
