"""Lessons as data, their goals, the solver, and the activity interface through which they are played."""
