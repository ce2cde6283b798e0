"""Every guess about a grid is made here, and ends as a role. Start at `tables`."""
