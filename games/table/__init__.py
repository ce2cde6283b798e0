"""One session: its sheet, deals, seats, history and leaderboard, and its API."""
