"""Wins and feats: what earns them, and what does not."""

from datetime import date

import chess
import pytest

from tests.play.games import SCHOLARS_MATE, TWO, Notebook, against, fen_of
from tests.support import english, play
from tutor.authoring.games import read_games
from tutor.course.activity import Choose, Command, Tone
from tutor.course.tasks.base import Hint
from tutor.play.game import Game
from tutor.play.hints import Advice
from tutor.play.revisits import PastGame
from tutor.play.setup import Setup
from tutor.text import msg

QUIET = Setup(level=2, coach=False)
HINTS = [Command.HINT] * 3


@pytest.fixture
def book():
    return Notebook()


def test_a_win_names_the_character_is_celebrated_once_and_is_counted(book):
    view = against(game := Game(book, 1, setup=QUIET), SCHOLARS_MATE)
    assert (english(view.prompt), view.figure) == ("You won against the Rabbit!", "rabbit")
    assert view.feedback.celebrates and view.feedback.is_news
    assert ([win[1:] for win in book.won], book.feats) == ([("chess", 2)], {"mate"})
    assert not play(game, Choose("more"), Choose("resume")).feedback.is_news


def test_a_loss_is_kind_and_earns_nothing(book):
    view = against(Game(book, 1, setup=QUIET), "f2f3 e7e5 g2g4 d8h4")
    assert english(view.prompt) == "The Rabbit won this time. Every game teaches you something."
    assert (view.feedback.tone, view.feedback.celebrates, book.won, book.feats) == (Tone.NOTE, False, set(), set())
    assert [game["winner"] for game in book.finished.values()] == [chess.BLACK]


@pytest.mark.parametrize("restarts", [False, True])
def test_winning_the_same_game_again_adds_nothing(book, restarts):
    against(game := Game(book, 1, setup=QUIET), SCHOLARS_MATE)
    game.act(Command.UNDO)
    assert play(Game(book, 2) if restarts else game, "h5f7").feedback.celebrates
    assert len(book.won) == len(book.finished) == 1


def test_a_rematch_is_another_game(book):
    against(game := Game(book, 1, setup=QUIET), SCHOLARS_MATE)
    game.act(Choose("rematch"))
    against(game, SCHOLARS_MATE)
    assert len(book.won) == len(book.finished) == 2


def test_two_players_and_a_position_that_was_set_up_earn_nothing_even_after_a_restart(book):
    play(Game(book, 1, setup=TWO), SCHOLARS_MATE)
    against(Game(book, 1, setup=QUIET, fen=fen_of("Ke1 Rh1 Ra7 / Kh8 h7 g7 b6")), "e1g1 b6b5")
    assert play(Game(book, 2), "f1f8").feedback.celebrates
    assert (book.won, book.feats, len(book.finished)) == (set(), set(), 2)


def test_the_opponent_cannot_be_changed_in_the_middle_of_a_game(book):
    against(game := Game(book, 1, setup=QUIET), SCHOLARS_MATE.removesuffix(" h5f7"))
    play(game, Choose("level-4"), "h5f7")
    assert [win[2] for win in book.won] == [2]


@pytest.mark.parametrize(
    ("moves", "feats"),
    [
        ("e2e4 a7a6 g1f3 a6a5 f1c4 a5a4 e1g1", {"castling"}),
        ("e2e4 a7a6 e4e5 d7d5 e5d6", {"en-passant"}),
        ("a2a4 b7b5 a4b5 h7h6 b5b6 h6h5 b6a7 h5h4 a7b8q", {"promotion"}),
        ("a2a3 e7e5 a3a4 g8f6 a4a5 f8c5 h2h3 e8g8", set()),
    ],
)
def test_the_learners_feats_count_before_the_game_is_over(book, moves, feats):
    against(Game(book, 1, setup=QUIET), moves)
    assert (book.feats, book.won, book.finished) == (feats, set(), {})


@pytest.mark.parametrize(("rungs", "feats"), [(2, {"mate"}), (3, set())])
def test_a_move_that_a_hint_drew_is_no_feat_even_after_a_restart_but_the_win_stands(book, rungs, feats):
    against(game := Game(book, 1, setup=QUIET), SCHOLARS_MATE.removesuffix(" h5f7"))
    play(game, *HINTS[:rungs])
    play(Game(book, 2), "h5f7")
    assert (book.feats, len(book.won)) == (feats, 1)


def hinted_win(book, monkeypatch, presses, setup=QUIET):
    """With so many presses of Hint before each move. Gives the last view, and the move and rung of each warning."""
    game, moves, warnings = Game(book, 1, setup=setup), SCHOLARS_MATE.split(), []
    for number, count in enumerate(presses):
        advice = Advice(chess.Move.from_uci(moves[2 * number]), (Hint(msg("Hint")),) * 3)
        monkeypatch.setattr("tutor.play.game.advise", lambda *_, it=advice: it)
        warnings += [(number + 1, rung + 1) for rung in range(count) if game.act(Command.HINT).feedback.help]
        own = moves[2 * number : 2 * number + 2]
        view = against(game, " ".join(own)) if setup.character else play(game, *own)
    return view, warnings


@pytest.mark.parametrize(("presses", "counts"), [((3, 3, 1, 1), True), ((3, 3, 3, 1), False)])
def test_a_win_counts_unless_hints_drew_most_of_its_moves(book, monkeypatch, presses, counts):
    view, _ = hinted_win(book, monkeypatch, presses)
    assert (bool(book.won), view.feedback.celebrates, view.feedback.help is None) == (counts,) * 3
    assert (view.feedback.tone, "help of the hints" in english(view.prompt)) == (Tone.SUCCESS, not counts)
    ((key, kept),) = book.finished.items()
    assert PastGame(key, kept, date.min).outcome == view.prompt


@pytest.mark.parametrize(
    ("presses", "setup", "warnings"),
    [
        ((3, 3, 3, 3), QUIET, [(1, 2), (1, 3)]),
        ((0, 3, 3, 3), QUIET, [(3, 2), (3, 3)]),
        ((1, 1, 3, 3), QUIET, []),
        ((3, 3, 3, 3), TWO, []),
    ],
)
def test_the_hint_that_would_cost_the_win_says_so_before_its_arrow_and_no_other_does(
    book, monkeypatch, presses, setup, warnings
):
    assert hinted_win(book, monkeypatch, presses, setup)[1] == warnings


def test_a_mini_game_is_won_under_its_own_name_and_its_promotion_is_no_feat(book):
    view = against(Game(book, 1, read_games()["pawn-war"], QUIET), "a2a4 b7b5 a4b5 h7h6 b5b6 h6h5 b6a7 h5h4 a7a8")
    assert (english(view.prompt), view.feedback.celebrates) == ("You won against the Rabbit!", True)
    assert ([win[1:] for win in book.won], book.feats) == ([("pawn-war", 2)], set())
