"""The teacher's screens. A lone learner never imports them."""
