"""Whose each side of a game is: what they are called, and whose record takes what is done there."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import chess

from tutor.course.logbook import Logbook
from tutor.play.setup import GUEST, OWN, Setup
from tutor.text import Text, Words, msg, pmsg

YOU, A_GUEST = pmsg("a player", "You"), pmsg("a player", "Guest")


class Player(NamedTuple):
    logbook: Logbook | None = None
    """The computer and a guest have none."""
    name: Words | None = None


Roll: TypeAlias = Callable[[str], Player]
"""Finds a pupil by their id, or as `OWN`. One who is no longer there is a guest."""


class Sides:
    def __init__(self, logbook: Logbook) -> None:
        """``logbook`` is that of the learner who keeps the game."""
        self.own = logbook
        self.roll: Roll = lambda who: Player(logbook if who == OWN else None)

    def player(self, setup: Setup, color: chess.Color) -> Player:
        if setup.computer is not None:
            return Player(None if color == setup.computer else self.own)
        who = setup.who(color)
        return Player() if who == GUEST else self.roll(who)

    def has_own(self, setup: Setup) -> bool:
        return any(self.player(setup, it).logbook is self.own for it in chess.COLORS)

    def caption(self, setup: Setup) -> Text:
        players = (self.player(setup, it) for it in (chess.WHITE, chess.BLACK))
        white, black = (it.name or (A_GUEST if it.logbook is None else YOU) for it in players)
        return line_up(white, black)


def line_up(white: Words | str, black: Words | str) -> Text:
    return msg("White: {white} · Black: {black}", white=white, black=black)
