"""What the coach says, and when it keeps quiet."""

import pytest

from tests.play.games import CAUTIONS, TWO, buttons, game_of, title
from tests.support import marked, play, said
from tutor.course.activity import Choose, Command, GoTo, Mode
from tutor.play.setup import Setup
from tutor.rules.marks import Shape

COACHED = Setup("both")


@pytest.mark.parametrize(("pieces", "move", "heading", "why"), CAUTIONS)
def test_it_shows_why_and_offers_a_take_back(pieces, move, heading, why):
    game = game_of(pieces, Setup())
    start, view = game.start(), play(game, move)
    assert (title(view), view.pending, view.mode) == (heading, False, Mode.WATCH)
    assert why in said(view)
    assert view.scenes[-1].marks
    assert "play-on" in buttons(view) and view.feedback.rule and view.suggested is Command.UNDO
    view = game.act(view.suggested)
    assert (view.scenes[-1].pieces, view.mode, view.feedback) == (start.scenes[-1].pieces, Mode.MOVE, None)


@pytest.mark.parametrize(("pieces", "move", "heading"), [case[:3] for case in CAUTIONS])
def test_switched_off_it_gives_no_warning(pieces, move, heading):
    for game in (game_of(pieces, TWO), switched := game_of(pieces, COACHED)):
        play(switched, Choose("more"), Choose("coach-off"), Choose("resume"))
        view = play(game, move)
        assert title(view) != heading and "play-on" not in buttons(view)


@pytest.mark.parametrize(
    ("pieces", "move"),
    [
        pytest.param("", "e2e4", id="a good move"),
        pytest.param("Ke1 e4 / Ke8 d6", "e4e5", id="only a pawn"),
        pytest.param("Ke1 Nc3 a2 / Ke8 e6 Bd5", "c3d5", id="an even trade"),
        pytest.param("Ke1 Ra1 h2 / Ke8 Nc2", "e1d2", id="forked: the rook is lost anyway"),
        pytest.param("Kh1 Ra1 Re1 Bh3 a2 h2 / Kg8 Nc2 Be7 Rf8 g7", "a1c1", id="a check would only delay it"),
        pytest.param("Ka1 h2 / Kb3 Rg8", "h2h3", id="mate cannot be stopped"),
        pytest.param("Kb6 Rh1 Rg1 / Ka8", "g1g8", id="one mate of two"),
        pytest.param("Kc8 / Ka8 a7", "c8c7", id="stalemate is the best that a bare king gets"),
    ],
)
def test_it_is_quiet_when_nothing_was_clearly_better(pieces, move):
    view = play(game_of(pieces, COACHED), move)
    assert len(view.score.moves) == 1
    assert "play-on" not in buttons(view)


def test_playing_on_lets_the_computer_answer():
    assert play(game_of("Ke1 Qd1 / Ke8 e6", Setup()), "d1d5", Choose("play-on")).pending


@pytest.mark.parametrize("back", [GoTo(1), Choose("resume")])
def test_a_warning_outlasts_a_look_at_the_position_before(back):
    view = play(game_of("Ke1 Qd1 / Ke8 e6", Setup()), "d1d5", GoTo(0), back)
    assert (title(view), marked(view.scenes[-1], Shape.CIRCLE)) == ("Careful!", "d5")


@pytest.mark.parametrize(
    ("pieces", "moves", "name", "why"),
    [
        ("Ke1 Rh1 / Ke8", "e1h1", "Castling", "the rook lands on f1"),
        ("Ke1 e5 / Ke8 d7 / b", "d7d5 e5d6", "En passant", "takes the pawn on d5"),
        ("Ke1 a7 / Kh7", "a7a8r", "Promotion", "becomes a rook"),
        ("Ke1 a7 / Kh8", "a7a8q", "Promotion", "attacks the king on h8. The pawn reaches a8"),
    ],
)
def test_it_names_special_moves(pieces, moves, name, why):
    view = play(game_of(pieces, COACHED), moves)
    assert (title(view), view.mode) == (name, Mode.MOVE)
    assert why in said(view)
    assert title(play(game_of(pieces, TWO), moves)) != name


def test_it_names_the_computers_special_moves_and_lets_the_learners_be_read():
    assert title(play(game_of("Kh4 h2 / Ke8 a2", Setup(level=3)), "h2h3", Command.PROCEED)) == "Promotion"
    assert title(play(game_of("Ke1 Rh1 / Ke8", Setup()), "e1g1", Command.PROCEED)) == "Castling"
