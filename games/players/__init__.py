"""A group's roster: names, pasted lists, matching and merging."""
