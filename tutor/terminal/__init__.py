"""The terminal: it prints frames, and reads lines."""
