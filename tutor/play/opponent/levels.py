"""What sets the four levels apart. Scores are in hundredths of a pawn."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    plies: int
    """How far it looks before playing out the captures."""
    sparse_plies: int
    """The same with few pieces left, and in mini-games."""
    nodes: int
    """The most work that it does for one move: a position visited is one node, and long lists of moves add more."""
    whim: int
    """The most that chance adds to a move's score."""
    greed: int
    """What a capture or a check is worth to it, whatever comes of it."""
    sortie: int
    """What an early queen move is worth to it."""
    misses_threats: float
    """The chance of overlooking a plain capture by the other side. Some captures are harder to see."""
    misses_chances: float
    """The same for a capture of its own."""
    knows_endings: bool
    """Whether it has learnt to mate a bare king."""


COMPUTER_LEVELS = {
    1: Level(1, 1, 1000, 60, 40, 25, misses_threats=0.45, misses_chances=0.25, knows_endings=False),
    2: Level(1, 2, 1500, 35, 20, 10, misses_threats=0.15, misses_chances=0.06, knows_endings=False),
    3: Level(2, 3, 2500, 25, 8, -10, misses_threats=0.04, misses_chances=0.0, knows_endings=True),
    4: Level(3, 6, 5500, 8, 0, -25, misses_threats=0.0, misses_chances=0.0, knows_endings=True),
}
