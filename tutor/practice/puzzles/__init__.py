"""Puzzles for each piece, drawn until the real judge agrees. `tutor.practice.catalogue` is the way in."""
