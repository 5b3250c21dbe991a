import pytest

from tests.app.travels import lessons_of, solve
from tests.play.games import SCHOLARS_MATE, against
from tutor.app.frames import Say, Signal
from tutor.app.intents import Go, MovePiece
from tutor.authoring.course import mini_games
from tutor.course.logbook import FULL_GAME
from tutor.play.game import Game
from tutor.play.setup import Setup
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
    assert (cards(app)["castling"].note, app.page.tally) == ("Castle in a game of chess.", "Trophies won: 0 of 17.")


def test_having_been_told_of_a_trophy_does_not_win_it(headless):
    app = headless()
    app.session.learner.notice(["mate"])()
    app.send("trophies")
    assert having(app, "known") == []


def announced(app):
    return [it.label for it in app.page.numbered() if it.id.startswith("prize-")]


def test_a_new_one_is_told_once_on_coming_back_to_the_page_of_games(headless):
    app = headless()
    app.session.learner.prefer("voice", True)
    app.send("tab-play", "opponent-1")
    app.session.learner.games.achieve("castling")
    said = next(it for it in app.send(Go.BACK) if isinstance(it, Say))
    assert (said.sentences[:2], announced(app)) == (("New trophy", "A safe king"), ["A safe king"])
    app.send("prize-castling")
    assert having(app, "gold") == ["castling"]
    app.send(Go.BACK)
    assert announced(app) == []
    assert Signal.CELEBRATE not in app.send("tab-lessons") and app.page.news is None


def test_the_look_back_at_a_game_announces_its_trophies_and_home_does_not_again(headless):
    app = headless()
    against(Game(app.session.learner, 1, setup=Setup()), SCHOLARS_MATE.removesuffix(" g8f6 h5f7") + " a7a6")
    app.send("tab-play", "opponent-1", MovePiece("h5", "f7", ""), "moments")
    assert (app.page.sections[0].title, announced(app)) == ("2 new trophies", ["First mate", "Chick"])
    app.send("to-es")
    assert len(announced(app)) == 2
    app.send(Go.BACK)
    assert (announced(app), app.frame.header.trophies.note) == ([], "")


def test_one_that_is_won_from_the_path_is_shown_there(headless):
    app = headless()
    app.send("game-rook-and-pawns")
    app.session.learner.games.win("a", "rook-and-pawns", 1)
    assert Signal.CELEBRATE in app.send(Go.BACK)
    assert app.frame.header.trophies.note == "New trophy: First mini-game"
    assert (app.page.news.picture, app.page.ladder.rose_from) == (("mini-game",), None)
    app.send("news", Go.BACK)
    assert (app.page.news, app.frame.header.trophies.note) == (None, "")


def test_the_page_of_games_leaves_a_units_medal_to_the_path(headless):
    (app := headless()).send("tab-play", "opponent-1")
    solve(app.session.learner, *lessons_of(5))
    app.send(Go.BACK)
    assert announced(app) == []
    assert Signal.CELEBRATE in app.send("tab-lessons") and app.page.ladder.rose_from == 2
