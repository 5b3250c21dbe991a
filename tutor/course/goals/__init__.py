"""Goals. Each judges what the learner does against the rules, never against a stored move."""
