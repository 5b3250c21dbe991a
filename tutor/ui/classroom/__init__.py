"""Several learners at one computer, and the screens of their teacher. A lone learner never imports it."""
