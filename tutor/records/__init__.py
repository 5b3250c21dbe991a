"""What is kept between runs: a learner's attempts and settings."""
