"""Generated exercises for the rules other than the six pieces. `makers` lists them."""
