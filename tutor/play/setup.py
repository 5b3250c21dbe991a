"""Who plays a game and how, and the form in which an unfinished game is kept."""

from typing import NamedTuple

import chess

from tutor.course.activity import Choice, Switch
from tutor.play.opponent import COMPUTER_LEVELS
from tutor.play.table import Table
from tutor.rules.positions import flaws, has_both_kings
from tutor.text import Prose, msg, pmsg

_SIDES = {"white": pmsg("play as", "White"), "black": pmsg("play as", "Black"), "both": pmsg("play as", "Two players")}


class Setup(NamedTuple):
    side: str = "white"
    """The learner's colour, or ``both`` for two people at one machine."""
    level: int = 1
    coach: bool = True

    @property
    def computer(self) -> chess.Color | None:
        return None if self.side == "both" else self.side == "black"

    def switches(self) -> tuple[Switch, ...]:
        sides = Switch(msg("You play"), tuple(Choice(side, name, side == self.side) for side, name in _SIDES.items()))
        levels = tuple(Choice(f"level-{level}", Prose(str(level)), level == self.level) for level in COMPUTER_LEVELS)
        return (sides,) if self.computer is None else (sides, Switch(msg("The computer's level"), levels))

    def coach_switch(self) -> Switch:
        options = Choice("coach-on", msg("Yes"), self.coach), Choice("coach-off", msg("No"), not self.coach)
        return Switch(msg("Help from the coach"), options)

    def changed(self, choice: str) -> "Setup":
        if choice in _SIDES:
            return self._replace(side=choice)
        if choice in ("coach-on", "coach-off"):
            return self._replace(coach=choice == "coach-on")
        return self._replace(level=next((level for level in COMPUTER_LEVELS if choice == f"level-{level}"), self.level))


def frozen(setup: Setup, table: Table | None) -> dict[str, object]:
    """Plain data. With no table, only the choices are kept, for the next game."""
    if table is None:
        return setup._asdict()
    return setup._asdict() | {
        "fen": table.start.fen(),
        "moves": " ".join(move.uci() for move in table.board.move_stack),
    }


def thawed(kept: object, *, special_moves: bool) -> tuple[Setup, Table | None]:
    """Whatever of the kept data makes sense."""
    kept = kept if isinstance(kept, dict) else {}
    setup = Setup(kept.get("side", ""), kept.get("level", 0), kept.get("coach") is not False)
    if setup.side not in tuple(_SIDES) or setup.level not in tuple(COMPUTER_LEVELS):
        return Setup(), None
    try:
        table = Table(chess.Board(kept["fen"]), special_moves=special_moves)
        if flaws(table.board) or (special_moves and not has_both_kings(table.board)):
            return setup, None
        for move in map(chess.Move.from_uci, kept["moves"].split()):
            if not table.board.is_legal(move):
                return setup, None
            table.push(move)
    except (KeyError, ValueError, AttributeError, TypeError):
        return setup, None
    return setup, table
