"""Against the computer, every ending speaks of the learner and the character, and of no colour."""

import pytest

from tests.play.games import Notebook, against, fen_of
from tests.support import english, play, position
from tutor.authoring.games import read_games
from tutor.course.activity import Choose, Command
from tutor.play.game import Game
from tutor.play.results import claimed
from tutor.play.setup import Setup

FOX = Setup(level=3, coach=False)


@pytest.mark.parametrize(
    ("name", "pieces", "moves", "words"),
    [
        ("pawn-war", "a7 / h3", "a7a8", "Your pawn has crossed the board."),
        ("pawn-war", "a2 / h2", "a2a3 h2h1q", "The Fox has brought a pawn across the board."),
        ("pawn-war", "a4 / b5", "a4b5", "You have captured everything that there was to capture."),
        ("pawn-war", "a3 / b5", "a3a4 b5a4", "The Fox has captured everything that there was to capture."),
        ("pawn-war", "a4 / a6", "a4a5", "The Fox has no move left."),
        ("pawn-war", "a3 / a6", "a3a4 a6a5", "You have no move left."),
        ("kings-and-pawns", "Kf8 g6 h6 / Kh8 h7", "g6g7", "The Fox cannot save the king from your attack."),
        ("kings-and-pawns", "Kh1 h2 a2 / Kf1 g3 h3", "a2a3 g3g2", "Your king is attacked, and no move saves him."),
        (None, "Kb6 Rh1 / Ka8", "h1h8", "The Fox cannot get the king out of your check."),
        (None, "Ka1 g4 / Kb3 Rh8", "g4g5 h8h1", "Your king is in check, and nothing can save him."),
        (None, "Kb6 Qh2 / Ka8", "h2c7", "The Fox has no legal move, and the king is not in check."),
        (None, "Kb1 / Kb3 Qc8", "b1a1 c8c2", "You have no legal move, and your king is not in check."),
    ],
)
def test_an_ending_on_the_board(name, pieces, moves, words):
    view = against(Game(Notebook(), 1, name and read_games()[name], FOX, fen_of(pieces)), moves)
    assert english(view.feedback.sentences[0]) == words


@pytest.mark.parametrize(
    ("pieces", "action", "words"),
    [
        ("Ke1 / Ke8 Ra8", Choose("resign"), "You have resigned, and that ends the game."),
        ("Ke1 Ra1 / Ke8", Choose("resign"), "The Fox could never give checkmate, so your resignation is a draw."),
        ("Ke1 Ra1 / Ke8", Choose("draw"), "The Fox accepted your offer of a draw."),
        ("Ke1 Ra1 / Ke8", Command.CLAIM, "You claimed a draw."),
    ],
)
def test_an_ending_that_is_decided(pieces, action, words):
    view = play(Game(Notebook(), 1, None, FOX, fen_of(pieces, 100)), action)
    assert english(view.feedback.sentences[0]) == words


def test_the_computers_claim():
    assert english(claimed(position("Ke1 Ra1 / Ke8"), FOX.computer, FOX).sentences[0]) == "The Fox claimed a draw."
