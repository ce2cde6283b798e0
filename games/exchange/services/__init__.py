"""Storing a file that has been read: what the group lacks, all of it or nothing, and its undo."""
