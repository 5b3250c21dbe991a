"""What is kept between runs: learners, their attempts and settings, and what a teacher makes of them."""
