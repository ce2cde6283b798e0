"""A group's pages, its evenings, its championship, and its players' figures and records."""
