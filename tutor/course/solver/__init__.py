"""The searches behind par, hints, refutations and dead ends.

They are bounded by nodes, never by time, so a step gets the same verdict on every machine.
"""
