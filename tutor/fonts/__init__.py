"""Which font draws which letters, for the window and for paper."""
