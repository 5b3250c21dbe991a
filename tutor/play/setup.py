"""Who plays a game and how, and the form in which an unfinished game is kept."""

from typing import NamedTuple

import chess

from tutor.course.activity import Choice, Switch
from tutor.play.characters import CHARACTERS, Character
from tutor.play.table import Table
from tutor.rules.positions import flaws, has_both_kings
from tutor.text import msg, pmsg

_SIDES = {"white": pmsg("play as", "White"), "black": pmsg("play as", "Black"), "both": pmsg("play as", "Two players")}

OWN, GUEST = "own", "guest"
"""Besides a pupil's id: the learner who keeps the game, and somebody who has no record here."""


class Setup(NamedTuple):
    side: str = "white"
    """The learner's colour, or ``both`` for two people at one machine."""
    level: int = 1
    coach: bool = True
    notation: bool = False
    """Whether the list of moves has been asked for."""
    white: str = ""
    black: str = ""
    """Between two people, who has each side. They are empty until somebody has said."""

    def who(self, color: chess.Color) -> str:
        return (self.white or OWN) if color else (self.black or GUEST)

    @property
    def computer(self) -> chess.Color | None:
        return None if self.side == "both" else self.side == "black"

    @property
    def character(self) -> Character | None:
        return None if self.computer is None else CHARACTERS[self.level]

    def switches(self) -> tuple[Switch, ...]:
        sides = Switch(msg("You play"), tuple(Choice(side, name, side == self.side) for side, name in _SIDES.items()))
        levels = tuple(Choice(f"level-{level}", it.name, level == self.level) for level, it in CHARACTERS.items())
        return (sides,) if self.computer is None else (sides, Switch(msg("Opponent"), levels))

    def coach_switch(self) -> Switch:
        options = Choice("coach-on", msg("Yes"), self.coach), Choice("coach-off", msg("No"), not self.coach)
        return Switch(msg("Help from the coach"), options)

    def notation_switch(self) -> Switch:
        options = Choice("moves-on", msg("Yes"), self.notation), Choice("moves-off", msg("No"), not self.notation)
        return Switch(msg("List of moves"), options)

    def changed(self, choice: str) -> "Setup":
        if choice in _SIDES:
            return self._replace(side=choice)
        if choice in ("coach-on", "coach-off"):
            return self._replace(coach=choice == "coach-on")
        if choice in ("moves-on", "moves-off"):
            return self._replace(notation=choice == "moves-on")
        return self._replace(level=next((level for level in CHARACTERS if choice == f"level-{level}"), self.level))


def frozen(setup: Setup, table: Table | None) -> dict[str, object]:
    """Plain data. With no table, only the choices are kept, for the next game."""
    if table is None:
        return setup._asdict()
    return setup._asdict() | {
        "fen": table.start.fen(),
        "moves": " ".join(move.uci() for move in table.board.move_stack),
    }


def kept_setup(kept: object) -> Setup | None:
    if not isinstance(kept, dict):
        return None
    side, level = kept.get("side", ""), kept.get("level", 0)
    if side not in tuple(_SIDES) or level not in tuple(CHARACTERS):
        return None
    setup = Setup(side, int(level), kept.get("coach") is not False, kept.get("notation") is True)
    match kept:
        case {"white": str(white), "black": str(black)} if white and black:
            return setup._replace(white=white, black=black)
    return setup


def unfinished(kept: object) -> Setup | None:
    """How the kept game is being played, if it has moves. It does not play them through."""
    return kept_setup(kept) if isinstance(kept, dict) and kept.get("moves") else None


def thawed(kept: object, *, special_moves: bool) -> tuple[Setup, Table | None]:
    """Whatever of the kept data makes sense."""
    if not isinstance(kept, dict) or (setup := kept_setup(kept)) is None:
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
