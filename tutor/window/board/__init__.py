"""The board page: its painter, its gestures and its animation."""
