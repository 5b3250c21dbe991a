"""Generated puzzles, review and the exam. It is handed the attempts, and stores nothing."""
