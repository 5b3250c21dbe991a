"""Lesson files: reading them, proving them, and extracting their text for translation."""
