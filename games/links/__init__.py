"""What each link permits, replacing one, and the links that a browser holds."""
