"""A painter for each kind of page, but for the board."""
