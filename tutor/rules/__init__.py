"""Chess: positions, why an attempt is refused, how a game ends, notation. python-chess decides what is legal."""
