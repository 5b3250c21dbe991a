"""The Play tab, and the way from a finished game to its moments."""

from contextlib import closing

import pytest

from tests.app.headless import Headless, as_intent
from tests.play.games import SCHOLARS_MATE, against, placement
from tests.support import english
from tutor.app.frames import Play
from tutor.app.intents import Go, MovePiece
from tutor.course.attempt import Attempt, Result
from tutor.languages import LOCALES
from tutor.play.game import Game
from tutor.play.setup import Setup
from tutor.practice.rounds import Practice

E4 = MovePiece("e2", "e4", "")


@pytest.fixture
def app(tmp_path):
    with closing(Headless(tmp_path)) as it:
        it.send("tab-play")
        yield it


def cards(app):
    return {card.button.id: card for section in app.page.sections for card in section.cards}


def one_move_from_mate(app, level=1):
    against(Game(app.session.learner, 1, setup=Setup(level=level, coach=False)), SCHOLARS_MATE.removesuffix(" h5f7"))
    app.send("tab-play", f"opponent-{level}")


def win(app, level=1):
    one_move_from_mate(app, level)
    return app.send(MovePiece("h5", "f7", ""))


def test_one_press_starts_a_game_against_the_character(app):
    assert [it.figure for it in app.page.sections[0].cards] == ["chick", "rabbit", "fox", "owl"]
    app.send("opponent-3")
    assert (app.page.figure, app.page.mode, app.frame.header.title) == ("fox", "move", "Against the Fox")


def test_a_win_is_sounded_and_counted_and_the_next_unbeaten_character_becomes_the_obvious_one(app):
    assert app.frame.obvious == "opponent-1"
    assert Play("finish") in win(app) and app.page.remark.celebrates
    app.send(Go.BACK)
    assert (cards(app)["opponent-1"].note, cards(app)["opponent-2"].note) == ("One win", "")
    assert (app.frame.obvious, cards(app)["opponent-2"].button.emphasis) == ("opponent-2", "primary")


@pytest.mark.parametrize("other", ["opponent-1", "game-chess"])
def test_an_unfinished_game_is_not_given_up_unasked(app, other):
    app.send("opponent-2", E4)
    left = placement(app.view)
    app.send(Go.BACK)
    assert (app.frame.obvious, cards(app)["opponent-2"].key.label) == ("opponent-2", "Continue")
    app.send(other)
    assert (app.frame.name, app.frame.obvious) == ("which_game", "resume")
    app.send("resume")
    assert (placement(app.view), app.page.figure) == (left, "rabbit")
    app.send(Go.BACK, other, "afresh")
    assert placement(app.view) != left and bool(app.page.switches) == (other == "game-chess")


def test_an_unfinished_game_between_two_people_has_the_banner(app):
    app.send("game-chess", "choice-both", "begin", "own", E4, Go.BACK)
    app.send(app.frame.obvious)
    assert (english(app.view.prompt), app.page.figure) == ("Black is to move.", None)


def test_notation_and_the_draw_offer_wait_behind_more(app):
    app.send("opponent-1", E4)
    assert (app.page.moves, [it.id for it in app.page.tools]) == (None, ["hint", "undo", "more"])
    app.send("more")
    assert "draw" in [it.id for it in app.page.buttons]
    app.send("choice-moves-on", "resume", Go.BACK, "opponent-1")
    assert app.page.moves.moves[0] == "e4"


def test_the_moves_are_listed_once_notation_has_been_met(app):
    app.session.learner.record(Attempt("notation", "a step", Result.SOLVED, 3))
    app.send("opponent-1", E4)
    assert app.page.moves.moves[0] == "e4"


@pytest.mark.parametrize("locale", LOCALES)
def test_after_a_game_and_after_a_restart_its_moments_lead_to_their_practice(tmp_path, locale):
    with closing(Headless(tmp_path, locale)) as app:
        win(app)
        app.send(app.frame.obvious)
        assert cards(app)["moment-mate"].board.move == ("h5", "f7")
    with closing(Headless(tmp_path, locale)) as app:
        app.send("tab-play", "moment-mate")
        app.send(*map(as_intent, app.puzzle.solution()))
        assert app.page.remark.tone == "success"
        app.send("practise")
        assert isinstance(app.playing.activity, Practice)


def test_a_finished_game_is_opened_again_and_stepped_through(app):
    win(app)
    end = placement(app.view)
    app.send(Go.BACK, "played")
    app.send(*cards(app), "replay", "next", "next")
    app.type("previous")
    assert placement(app.view) == "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR"
    app.send(*["next"] * 6)
    assert (placement(app.view), english(app.view.prompt)) == (end, "You won against the Chick!")


def test_a_game_whose_ending_was_taken_back_is_not_listed_while_it_goes_on(app):
    win(app)
    app.send("undo", Go.BACK)
    assert "played" not in cards(app)


def test_older_games_are_reached_a_page_at_a_time_and_a_damaged_one_says_so(app):
    for number in range(13):
        app.session.learner.games.finish(f"k{number}", {"moves": 7, "moments": 7, "winner": "x"})
    app.send("tab-play", "played", "older")
    assert list(cards(app)) == ["played-k0"]
    app.send("played-k0", "replay")
    assert "cannot be read" in app.notice
