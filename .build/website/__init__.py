"""The steps of ``.build/web.py``."""
