"""Hints in games and mini-games."""

import random
import re

import chess
import pytest

from tests.play.games import CAUTIONS, Notebook, game_of, title
from tests.support import english, marked, play, position, random_game, said
from tutor.authoring.games import read_games
from tutor.course.activity import Choose, Command, Mode, Tone, Try
from tutor.play import coach
from tutor.play.game import Game
from tutor.play.hints import advise
from tutor.play.setup import Setup
from tutor.rules.marks import Shape

NAMES_A_SQUARE = re.compile(r"\b([a-h][1-8]|ranks?|files?)\b")


def test_the_ladder_goes_from_the_idea_to_the_piece_to_the_move_and_starts_again():
    game = game_of("Ke1 Nc3 a2 / Ke8 Qd5 h7")
    idea, which, move, again = (game.act(Command.HINT) for _ in range(4))
    assert (said(idea), idea.scenes[-1].marks) == ("There is a good capture: can you find it?", ())
    assert (marked(which.scenes[-1], Shape.TOUCH), marked(which.scenes[-1], Shape.PATH)) == ("c3", "")
    assert (marked(move.scenes[-1], Shape.PATH), move.feedback.tone, move.mode) == ("d5", Tone.HINT, Mode.MOVE)
    assert again == move
    assert play(game, "a2a3", Command.UNDO, Command.HINT).feedback == idea.feedback


@pytest.mark.parametrize(
    ("pieces", "idea"),
    [
        ("Kb6 Rh1 / Ka8", "You can give checkmate:"),
        ("Ke1 a2 / Ke8 Re7", "Your king is attacked:"),
        ("Ke1 Bc4 a2 / Ke8 d5 e6 a7", "Your bishop is in danger:"),
        ("Kg1 Na4 f2 g2 h2 / Kg8 Re8 f7 g7 h7", "The other side threatens checkmate:"),
        ("Ke1 a7 / Kh7 h6", "One of your pawns can be promoted."),
        ("Ke1 Qd1 / Ke5", "The other king is alone:"),
    ],
)
def test_the_idea_is_that_of_the_move(pieces, idea):
    assert english(advise(position(pieces), None).rungs[0].sentence).startswith(idea)


def test_there_is_none_on_the_computers_turn_or_after_the_end():
    waiting, over = game_of(setup=Setup("black")), game_of()
    over.act(Choose("resign"))
    for view in (waiting.act(Command.HINT), over.act(Command.HINT)):
        assert Command.HINT not in view.offers and title(view) != "Hint"


@pytest.mark.parametrize(("pieces", "blunder"), [case[:2] for case in CAUTIONS])
def test_a_move_that_the_coach_would_stop_is_never_given(monkeypatch, pieces, blunder):
    monkeypatch.setattr("tutor.play.opponent.best_move", lambda *_: chess.Move.from_uci(blunder))
    move = advise(board := position(pieces), None).move
    assert board.is_legal(move) and coach.objection(board, move, None) is None


@pytest.mark.parametrize("seed", range(4))
def test_in_any_game_the_coach_lets_the_hints_move_pass(seed):
    board = random_game(seed, 15 + 12 * seed)
    game = Game(Notebook(), 1, setup=Setup("both"), fen=board.fen())
    assert game.act(Try(advise(board, None).move)).suggested is not Command.UNDO


@pytest.mark.parametrize("name", read_games())
def test_following_them_wins_a_mini_game_and_nothing_that_is_said_names_a_square(name):
    game, chance = Game(Notebook(), 1, read_games()[name], Setup()), random.Random(name)
    views = [game.start()]
    while views[-1].mode is Mode.MOVE:
        slip = Try(chess.Move(chance.choice(sorted(views[-1].movers)), chance.choice(chess.SQUARES)))
        if all(slip.move.to_square != it.to_square for it in views[-1].legal):
            views.append(game.act(slip))
        views += [game.act(Command.HINT) for _ in range(3)]
        (arrow,) = (it for it in views[-1].scenes[-1].marks if it.shape is Shape.PATH)
        views += [game.act(Try(chess.Move(arrow.origin, arrow.square))), game.act(Command.PROCEED)]
    assert english(views[-1].prompt) == "Good practice! You won with the help of the hints."
    words = (english(it.prompt, *(it.feedback.sentences if it.feedback else ())) for it in views)
    assert list(filter(NAMES_A_SQUARE.search, words)) == []
