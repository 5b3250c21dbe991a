"""``tutor play``: which game the arguments ask for."""

import argparse

from tutor.app.activities import new_seed
from tutor.app.application import Opening
from tutor.authoring.fields import unknown
from tutor.authoring.games import read_games
from tutor.course.logbook import FULL_GAME
from tutor.course.outline import Kind
from tutor.play.free_board import FreeBoard
from tutor.play.game import Game
from tutor.play.pasted import read_pasted
from tutor.play.setup import Setup
from tutor.rules.positions import flaws, missing_kings, parse_fen
from tutor.text import InputError, UsageError, msg

FREE_BOARD = Kind.FREE_BOARD.value


def chosen_game(arguments: argparse.Namespace) -> Opening:
    """With no option that says how to play, the game asks, or resumes where it was left."""
    name, names = arguments.game.lower(), (FULL_GAME, *read_games(), FREE_BOARD)
    if name not in names:
        raise UsageError(unknown(name, names))
    options = {"--level": arguments.level, "--two-players": arguments.two_players, "--no-coach": arguments.no_coach}
    given = [option for option, value in options.items() if value]
    if arguments.level and arguments.two_players:
        raise _clash("--level", "--two-players")
    if name == FREE_BOARD:
        if given:
            raise _clash(name, given[0])
        # An impossible position is for the board to explain, but what cannot be read is a fault of the input.
        pasted = None if arguments.fen is None else read_pasted(arguments.fen)
        return lambda _: FreeBoard(pasted)
    if arguments.fen is not None and name != FULL_GAME:
        raise _clash(name, "--fen")
    board = None if arguments.fen is None else parse_fen(arguments.fen)
    setup = None
    if board is not None and (problems := (*flaws(board).values(), *missing_kings(board))):
        raise InputError(problems[0])
    if board is not None or given:
        side = "both" if arguments.two_players else "white" if board is None or board.turn else "black"
        setup = Setup(side, int(arguments.level or 1), not arguments.no_coach)
    return lambda learner: Game(
        learner, new_seed(), read_games().get(name), setup, board.fen() if board is not None else None
    )


def _clash(key: str, other: str) -> UsageError:
    return UsageError(msg("“{key}” and “{other}” cannot go together. Remove one of them.", key=key, other=other))
