"""What the coach says, and when it keeps quiet."""

import random
import re

import chess
import pytest

from tests.play.games import CAUTIONS, TWO, Notebook, buttons, fen_of, game_of, title
from tests.support import english, marked, play, position, said
from tutor.authoring.games import read_games
from tutor.course.activity import Choose, Command, GoTo, Mode, Tone, Try
from tutor.language.language import Language
from tutor.languages import LOCALES
from tutor.play import coach
from tutor.play.game import Game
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
        ("Ke1 a7 / Kh8", "a7a8q", "Promotion", "attacks the king on h8. The pawn reaches the far edge"),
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


GIFT = "Ke1 Nc3 a2 / Ke8 Rd5 h7"


@pytest.mark.parametrize(
    ("pieces", "moves", "words"),
    [
        (GIFT, "c3d5", "You captured a rook for free."),
        ("Ke1 Nc3 a2 / Ke8 Qd5 e6", "c3d5", "That capture wins more than it costs."),
        ("Ke1 Nc3 Bd5 a2 / Ke8 Qd8 / b", "d8d5 c3d5", "That capture wins more than it costs."),
    ],
)
def test_it_praises_a_good_capture(pieces, moves, words):
    *before, last = moves.split()
    view = play(game_of(pieces, COACHED), *(it for move in before for it in (move, Choose("play-on"))), last)
    assert (title(view), said(view), view.feedback.tone) == ("Good capture!", words, Tone.SUCCESS)
    assert title(play(game_of(pieces, TWO), moves)) is None


@pytest.mark.parametrize(
    ("pieces", "moves"),
    [
        pytest.param("Ke1 Nc3 / Ke8 d5 h7", "c3d5", id="only a pawn"),
        pytest.param("Ke1 Nc3 a2 / Ke8 e6 Bd5", "c3d5", id="an even trade"),
        pytest.param("Ke1 Nc3 Bd5 a2 / Ke8 Nf6 h7 / b", "f6d5 c3d5", id="it only takes back"),
        pytest.param("Kg1 Rd1 f2 g2 h2 / Kh8 Re8 Nd5 f7 g7 h7", "d1d5", id="it allows mate"),
        pytest.param("Ke1 Qd1 Nf3 a2 / Ke8 Qd4 Nc6 a7", "d1d4", id="the knight should have taken"),
    ],
)
def test_it_praises_no_other(pieces, moves):
    *before, last = moves.split()
    assert coach.praise(position(pieces, " ".join(before)), chess.Move.from_uci(last)) is None


def test_it_asks_once_about_a_free_piece_and_offers_the_take_back():
    game = game_of(GIFT, Setup())
    view = play(game, "a2a3")
    assert english(view.feedback.sentences[0]) == "Did you see that you could capture the rook for free?"
    assert (marked(view.scenes[-1], Shape.CIRCLE), view.suggested, view.pending) == ("d5", Command.UNDO, False)
    assert play(game, Command.UNDO, "a2a4").pending


@pytest.mark.parametrize(
    ("pieces", "move"),
    [
        pytest.param("Kg1 Rd1 f2 g2 h2 / Kh8 Re8 Nd5 f7 g7 h7", "h2h3", id="taking it allows mate"),
        pytest.param("Ke1 Nc3 a2 / Ke8 Rd5 e6", "a2a3", id="it is defended"),
        pytest.param("Ke1 Nc3 a2 / Ke8 Rd5 Bb5 h7", "c3d5", id="a larger one was taken"),
        pytest.param("Ke1 Nc3 a2 / Ke8 d5", "a2a3", id="only a pawn"),
        pytest.param("Kb6 Rh1 / Ka8 Na1", "h1h8", id="mate is better"),
    ],
)
def test_it_asks_about_no_piece_that_was_not_free(pieces, move):
    assert coach.objection(position(pieces), chess.Move.from_uci(move), None) is None


def mini_at(pieces, setup=COACHED, name="rook-and-pawns"):
    return Game(Notebook(), 1, read_games()[name], setup, fen_of(pieces))


def test_it_warns_of_a_pawn_that_can_still_be_stopped_and_of_the_move_that_lets_it_win():
    view = play(game := mini_at("Rh8 / a4 e7 / b"), "a4a3")
    assert (said(view), marked(view.scenes[-1], Shape.CIRCLE)) == (
        "That pawn is close to winning: can you stop it?",
        "a3",
    )
    view = play(game, "h8h7")
    assert (said(view), view.suggested) == ("Now nothing can stop that pawn from winning.", Command.UNDO)
    assert play(game, Command.UNDO, "h8a8").feedback is None


def test_it_warns_of_a_pawn_that_wins_by_the_last_capture():
    view = play(mini_at("Rh1 / g7 a7"), "h1h6")
    assert (said(view), marked(view.scenes[-1], Shape.ATTACK)) == ("That pawn can capture your rook, and win.", "h6")


@pytest.mark.parametrize(
    ("pieces", "moves", "setup"),
    [
        pytest.param("Rh2 / a4 e7 / b", "a4a3", COACHED, id="the rook already guards its way"),
        pytest.param("Rh8 / b3 e6 / b", "b3b2", COACHED, id="too late"),
        pytest.param("Rh8 / b2 e6", "h8h7", COACHED, id="no move was better"),
        pytest.param("Rh8 / a4 e7 / b", "a4a3 h8h7", TWO, id="switched off"),
    ],
)
def test_it_is_quiet_about_any_other_pawn(pieces, moves, setup):
    assert play(mini_at(pieces, setup), moves).feedback is None


def test_it_praises_each_safe_capture_of_a_mini_game_in_other_words():
    game = mini_at("Ra1 / a7 c7 e7 h7")
    views = [play(game, moves) for moves in ("a1a7", "h7h6 a7c7", "h6h5 c7e7")]
    assert [title(it) for it in views] == ["Good capture!"] * 3
    assert len(set(map(said, views))) == 3


def test_the_praise_outlasts_the_computers_reply():
    assert title(play(mini_at("Ra1 / a7 h7", Setup()), "a1a7", Command.PROCEED)) == "Good capture!"


@pytest.mark.parametrize(("move", "setup"), [("c4d5", COACHED), ("c4c5", COACHED), ("c4b5", TWO)])
def test_it_praises_no_other_move_of_a_mini_game(move, setup):
    assert play(mini_at("c4 h2 / b5 d5 e6", setup, "pawn-war"), move).feedback is None


def named_squares(views):
    """In what is shown without asking why."""
    feedbacks = [it.feedback for it in views if it.feedback]
    told = (words for it in feedbacks for words in (it.title, it.sentences[0], it.help))
    shown = {*told, *(words for it in views for words in (it.prompt, it.status))} - {None}
    texts = (Language(code).plain(it) for code in ("en", *LOCALES) for it in shown)
    return [it for it in texts if re.search(r"\b([a-h][1-8]|ranks?|files?)\b", it)]


@pytest.mark.parametrize(
    ("pieces", "moves"),
    [
        *(case[:2] for case in CAUTIONS),
        ("", "f2f3 e7e5 g2g4"),
        ("Kg1 Rd1 Ra1 f2 g2 h2 / Kh8 Re8 Re7 f7 g7 h7", "a1a2"),
        ("Ke1 Rh1 / Ke8", "e1g1"),
        ("Ke1 Rh1 / Ke8", "h1h8"),
        ("Ke1 e5 / Ke8 d7 / b", "d7d5 e5d6"),
        ("Ke1 a7 / Kh7", "a7a8r"),
        ("Ke1 a7 / Kh8", "a7a8q"),
    ],
)
def test_the_marks_do_the_pointing(pieces, moves):
    view = play(game_of(pieces, COACHED), moves)
    assert view.feedback and named_squares([view]) == []
    assert view.scenes[-1].marks or title(view) == "Promotion"


@pytest.mark.parametrize(("name", "seed"), [(None, 2), *((it, 1) for it in read_games())])
def test_no_square_is_named_in_a_whole_game(name, seed):
    chance, game = (
        random.Random(seed),
        Game(Notebook(), seed, name and read_games()[name], Setup(level=1 if name else 3)),
    )
    views = [game.start()]
    while "rematch" not in buttons(view := views[-1]):
        move = Try(chance.choice(view.legal)) if view.legal else Choose("play-on")
        views.append(game.act(Command.PROCEED if view.pending else move))
    assert named_squares(views) == []
