"""A FEN or a game, as someone pastes it."""

import re
from typing import NamedTuple

import chess

from tutor.rules.fns import read_fns
from tutor.rules.pgn import WrittenGame, fitting_letters, read_games, read_moves
from tutor.rules.positions import flaws
from tutor.text import InputError, Text, msg

_MOST_CHARACTERS = 200_000


class Pasted(NamedTuple):
    start: chess.Board
    moves: tuple[chess.Move, ...] = ()
    problem: Text | None = None
    """Why the moves stop short, or may be misread."""


def read_pasted(text: str) -> Pasted:
    """The first game's main line, in whichever piece letters fit it best. Raises `InputError`."""
    text = text[:_MOST_CHARACTERS].removeprefix("\ufeff").strip()
    game = read_fns(text.partition("\n")[0]) or next(read_games(text), WrittenGame(1))
    if game.variant_fault is not None:
        raise InputError(game.variant_fault)
    words = [move.word for move in game.main.moves]
    if "fen" not in game.tags and words and words[0].count("/") >= 5:
        game.tags["fen"] = " ".join(words)
    if "fen" not in game.tags and not (words and re.search(r"[a-h][1-8]", words[0], re.IGNORECASE)):
        raise InputError(msg("There is no position or game in what was pasted. Copy a FEN or a PGN first."))
    start = game.start()
    if flaws(start):
        return Pasted(start)
    readings = [Pasted(start, *read_moves(start, game.main.moves, letters)) for letters in fitting_letters([game])]
    best = max(readings, key=lambda reading: len(reading.moves))
    if best.problem is None and any(other.problem is None and other.moves != best.moves for other in readings):
        return best._replace(
            problem=msg("R could be the king or the rook here. It was read as the rook, as in English.")
        )
    return best
