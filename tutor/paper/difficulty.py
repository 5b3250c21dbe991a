"""How hard a worksheet is."""

from enum import Enum


class Difficulty(Enum):
    """The value is the level of the puzzles. It also decides which of a lesson's own exercises are taken."""

    EASY = 1
    MEDIUM = 2
    HARD = 4
