import pytest

from tests.app.travels import lessons_of, solve
from tutor.app.frames import Say, Signal
from tutor.app.intents import Go
from tutor.app.journey import mini_games
from tutor.course.logbook import FULL_GAME
from tutor.resources import ASSETS

FEATS = {
    "castling": lambda it: it.games.achieve("castling"),
    "promotion": lambda it: it.games.achieve("promotion"),
    "en-passant": lambda it: it.games.achieve("en-passant"),
    "mate": lambda it: it.games.achieve("mate"),
    "fox": lambda it: it.games.win("a", FULL_GAME, 3),
    "mini-game": lambda it: [it.games.win("a", game.id, 1) for game in mini_games()[1:]],
    "mini-game mini-games": lambda it: [it.games.win("a", game.id, 1) for game in mini_games()],
    "unit-5": lambda it: solve(it, *lessons_of(5)),
    "exam": lambda it: it.record_exam(24, 24, passed=True),
    "": lambda it: (it.record_exam(3, 24, passed=False), solve(it, "castling", "checkmate")),
}


def cards(app):
    return {it.button.id.removeprefix("trophy-"): it for shelf in app.page.shelves for it in shelf.cards}


def having(app, emphasis):
    return [name for name, it in cards(app).items() if it.button.emphasis == emphasis]


@pytest.mark.parametrize("names", FEATS)
def test_a_feat_wins_its_trophy_and_no_other(headless, names):
    app = headless()
    FEATS[names](app.session.learner)
    app.send("tab-lessons", "trophies")
    assert (having(app, "gold"), having(app, "known")) == (names.split(), [])
    app.send(Go.BACK, "trophies")
    assert (having(app, "gold"), having(app, "known")) == ([], names.split())


def test_each_has_a_drawing_of_its_own_and_says_how_it_is_won(headless):
    (app := headless()).send("trophies")
    pictures = [it.picture for it in cards(app).values()]
    assert len(set(pictures)) == len(pictures) == 17
    assert {it[0] for it in pictures} == {it.stem for it in (ASSETS / "trophies").iterdir()}
    assert (cards(app)["castling"].note, app.page.tally) == ("Castle in a game.", "Trophies won: 0 of 17.")


def test_having_been_told_of_a_trophy_does_not_win_it(headless):
    app = headless()
    app.session.learner.notice(["mate"])()
    app.send("trophies")
    assert having(app, "known") == []


def test_a_new_one_is_told_on_coming_back_from_a_game_and_shown_on_the_path(headless):
    app = headless()
    app.session.learner.prefer("voice", True)
    app.send("tab-play", "opponent-1")
    app.session.learner.games.achieve("castling")
    said = next(it for it in app.send(Go.BACK) if isinstance(it, Say))
    assert said.sentences[:2] == ("New trophy", "A safe king")
    assert app.frame.header.trophies.note == "New trophy: A safe king"
    assert Signal.CELEBRATE in app.send("tab-lessons")
    assert (app.page.news.picture, app.page.ladder.rose_from) == (("castling",), None)
    app.send("news", Go.BACK)
    assert (app.page.news, app.frame.header.trophies.note) == (None, "")
