"""What the tutor offers, as pages of cards, and the activity behind each. Both front ends show the same pages."""
