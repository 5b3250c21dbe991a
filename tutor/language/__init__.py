"""Catalogs and grammar: turns text values into sentences of one language."""
