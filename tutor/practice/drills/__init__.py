"""Generated exercises for the rules other than the six pieces. docs/drills.md lists what each asks."""
