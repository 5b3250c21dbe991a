"""How hard a worksheet is."""

from enum import Enum


class Difficulty(Enum):
    """The value is the puzzles' level. Of a lesson's own exercises, easy takes the first half and hard the last."""

    EASY = 1
    MEDIUM = 2
    HARD = 4
