"""A seeded monkey at the application itself: ``python -m tests.app.monkey COUNT [SEED]``."""
