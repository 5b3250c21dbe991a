"""Short ways to start games, shared by their tests."""

import chess

from tests.support import english, position
from tutor.course.activity import Command
from tutor.language.labels import as_offer, side_buttons
from tutor.play.game import Game
from tutor.play.setup import Setup

TWO = Setup("both", coach=False)
SHUFFLE = "g1f3 g8f6 f3g1 f6g8 "
FOOLS_MATE = "f2f3 e7e5 g2g4 d8h4"


class Notebook:
    """A keeper that needs no disk."""

    def __init__(self):
        self.attempts, self.games, self.saved = [], {}, []
        self.record, self.game, self.keep_game = self.attempts.append, self.games.get, self.games.__setitem__

    def save_pgn(self, pgn):
        self.saved.append(pgn)
        return "game.pgn"


def fen_of(pieces, quiet_plies=0):
    board = position(pieces) if pieces else chess.Board()
    board.halfmove_clock = quiet_plies
    return board.fen()


def game_of(pieces="", setup=TWO, *, quiet_plies=0, keeper=None):
    return Game(keeper or Notebook(), 1, setup=setup, fen=fen_of(pieces, quiet_plies))


def title(view):
    return view.feedback and english(view.feedback.title)


def buttons(view):
    """What can be pressed."""
    every = (as_offer(it, view) for it in (*view.tools, *side_buttons(view), view.suggested) if it is not None)
    return {offer.id: offer for offer in every if offer.enabled}


def pressable(view):
    """The actions behind the buttons, without those that a front end answers itself."""
    offers = buttons(view).values()
    return [it.to for it in offers if it.id != "rule" and it.to is not Command.PASTE]


def placement(view):
    board = chess.BaseBoard.empty()
    board.set_piece_map(view.scenes[-1].pieces)
    return board.board_fen()
