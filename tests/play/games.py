"""Short ways to start games, shared by their tests."""

from contextlib import nullcontext
from unittest.mock import patch

import chess

from tests.support import english, play, position
from tutor.app.offers import as_offer, side_buttons
from tutor.course.activity import Command
from tutor.course.outline import Link
from tutor.play.game import Game
from tutor.play.setup import Setup

TWO = Setup("both", coach=False)
SHUFFLE = "g1f3 g8f6 f3g1 f6g8 "
FOOLS_MATE = "f2f3 e7e5 g2g4 d8h4"
SCHOLARS_MATE = "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7"
# The pieces, a move that the coach warns of, the title of the warning and some of its words.
CAUTIONS = [
    ("Ke1 Qd1 / Ke8 e6", "d1d5", "Careful!", "the pawn on e6 can capture your queen on d5, and you come out worse"),
    ("Ke1 Nc3 a2 / Ke8 e6 d5", "c3d5", "Careful!", "can capture your knight on d5"),
    ("Ke1 Bc4 a2 / Ke8 d5", "a2a3", "Careful!", "can capture your bishop on c4"),
    ("Kh1 Rd8 / Kh7 a2", "h1h2", "Careful!", "the pawn on a2 can go to a1"),
    ("Kg1 Rd1 f2 g2 h2 / Kg8 Re8 f7 g7 h7", "d1d7", "Watch your king!", "can go to e1 and give checkmate"),
    ("Kb6 Rh1 / Ka8", "h1h2", "You had a checkmate", "Your rook could have gone from h1 to h8"),
    ("Ka1 f7 Bc3 g5 Rb8 Nh4 / Kh7 Ba2 Rg7 Rh8 g6 h6 Ng8", "f7f8q", "You had a checkmate", "becomes a knight"),
    ("Kb6 Qh2 / Ka8", "h2c7", "Stalemate: that is a draw", "Black has no legal move"),
]


class Notebook:
    """A logbook that needs no disk, and is its own scorebook. By default its learner reads notation."""

    together = nullcontext

    def __init__(self, known=("notation",)):
        self.attempts, self.kept, self.saved, self.known, self.games = [], {}, [], known, self
        self.record, self.game, self.keep_game = self.attempts.append, self.kept.get, self.kept.__setitem__
        self.finished, self.won, self.feats = {}, set(), set()
        self.finish, self.achieve = self.finished.__setitem__, self.feats.add

    def done(self, lesson):
        return {}

    def win(self, *which):
        self.won.add(which)

    def save_pgn(self, pgn):
        self.saved.append(pgn)
        return "game.pgn"


def fen_of(pieces, quiet_plies=0):
    board = position(pieces) if pieces else chess.Board()
    board.halfmove_clock = quiet_plies
    return board.fen()


def game_of(pieces="", setup=TWO, *, quiet_plies=0, logbook=None):
    return Game(logbook or Notebook(), 1, setup=setup, fen=fen_of(pieces, quiet_plies))


def against(game, moves):
    """The learner's moves and the computer's in turn. Gives the last view."""
    for index, uci in enumerate(moves.split()):
        with patch("tutor.play.match.Match.reply", return_value=chess.Move.from_uci(uci)):
            view = play(game, Command.PROCEED if index % 2 else uci)
    return view


def title(view):
    return view.feedback and english(view.feedback.title)


def buttons(view):
    """What can be pressed."""
    every = (as_offer(it, view) for it in (*view.tools, *side_buttons(view), view.suggested) if it is not None)
    return {offer.id: offer for offer in every if offer.enabled}


def pressable(view):
    """The actions behind the buttons, without those that a front end answers itself."""
    offers = buttons(view).values()
    return [it.to for it in offers if not isinstance(it.to, Link) and it.to is not Command.PASTE]


def placement(view):
    board = chess.BaseBoard.empty()
    board.set_piece_map(view.scenes[-1].pieces)
    return board.board_fen()
