"""A game between two: who is asked what, and whose record takes each thing that is done."""

import shutil
from contextlib import closing

import chess
import pytest

from tests.app.headless import Headless
from tests.records.enrolling import enrol
from tutor.app.intents import Go, MovePiece
from tutor.records.learner import Learner
from tutor.records.pupils import Entry, delete, pupils
from tutor.records.store import Store
from tutor.text import unmarked

BEGIN = ("tab-play", "game-chess", "choice-both", "choice-coach-off", "begin")
SCHOLARS = "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7"


@pytest.fixture
def ids(tmp_path):
    with closing(Store(tmp_path)) as store:
        enrol(store, [Entry("Ana", "4A"), Entry("Eva", "4A"), Entry("Rui", "4A"), Entry("Tiago", "4B")])
        return {it.name: it.id for it in pupils(store)}


@pytest.fixture
def app(tmp_path, ids):
    with closing(Headless(tmp_path)) as app:
        app.type("Rui")
        app.send(*BEGIN)
        yield app


def play(app, moves):
    app.send(*(MovePiece(it[:2], it[2:]) for it in moves.split()))


def labels(app):
    return [it.label for it in app.page.numbered()]


def charged(store, who):
    return [it.lesson for it in store.attempts(who, 0, 1e12)]


def test_it_asks_for_each_side_and_nobody_has_both(app):
    assert (app.frame.header.title, labels(app)) == ("Who plays White?", ["Rui", "Guest", "Ana", "Eva"])
    app.type("Ana")
    assert (app.frame.header.title, labels(app)) == ("Who plays Black?", ["Rui", "Guest", "Eva"])
    assert app.page.sections[0].title == "White: Ana · Black: ?"
    app.type("Ana")
    assert "both sides" in app.notice
    app.send("class-")
    assert labels(app)[-1] == "Tiago"
    app.type("")
    assert (unmarked(app.page.prompt), app.page.status) == ("Ana is to move, with White.", "White: Ana · Black: Rui")


def test_refused_moves_wrong_ideas_feats_and_moments_go_to_their_maker(app, ids):
    app.type("Ana", "Rui")
    play(app, f"a1a4 h1h3 {SCHOLARS.replace('e7e5', 'e7e4 e7e5')}")
    assert unmarked(app.page.prompt) == "Ana wins!"
    app.send("moments")
    store = app.session.learner.store
    ana, rui = (Learner(store, who=ids[it]) for it in ("Ana", "Rui"))
    assert (charged(store, ana.id), charged(store, rui.id)) == (["rook", "rook"], ["pawn"])
    assert ["rook-jumps" in it.suspected for it in (ana, rui)] == [True, False]
    assert (ana.games.feats(), rui.games.feats()) == ({"mate"}, set())
    turns = [{fen.split()[1] for _, fen, _ in it.games.finished()[0].game["moments"]} for it in (ana, rui)]
    assert (turns[0], "w" in turns[1]) == ({"w"}, False)
    app.send("replay")
    assert app.page.black_below


def test_a_guest_leaves_no_record_and_neither_does_whoever_only_watches(app, ids):
    app.type("Guest", "Eva")
    play(app, f"a1a4 {SCHOLARS}")
    assert app.frame.obvious == "rematch"
    app.send(Go.BACK)
    store = app.session.learner.store
    kept = {name: (charged(store, it), len(Learner(store, who=it).games.finished())) for name, it in ids.items()}
    assert kept == {"Ana": ([], 0), "Eva": ([], 1), "Rui": ([], 0), "Tiago": ([], 0)}
    assert len(store.pupils()) == 4


def test_the_sides_outlast_a_restart_and_a_deleted_pupil_becomes_a_guest(app, ids, tmp_path_factory):
    app.type("Rui", "Eva")
    play(app, "e2e4")
    folder = shutil.copytree(app.session.learner.path.parent, tmp_path_factory.mktemp("again") / "data")
    for black, mistakes in (("Eva", ["rook"]), ("Guest", [])):
        with closing(Headless(folder)) as again:
            again.type("Rui")
            again.send("tab-play", "continue", MovePiece("a8", "a4"))
            store = again.session.learner.store
            assert again.page.status == f"White: Rui · Black: {black}"
            assert (charged(store, ids["Eva"]), charged(store, ids["Rui"])) == (mistakes, [])
            delete(store, ids["Eva"])


def test_going_back_from_the_question_leads_to_the_choices_and_the_sides_can_be_changed_later(app):
    app.type("Ana")
    app.send(Go.BACK, Go.BACK)
    assert app.frame.obvious == "begin"
    app.type("", "Ana", "Eva", "e4", "Who plays", "Eva")
    app.send(Go.BACK, Go.BACK)
    assert app.page.status == "White: Ana · Black: Eva"
    app.type("Who plays", "Eva", "Rui")
    assert (app.page.status, app.page.shots[-1].pieces["e4"]) == ("White: Eva · Black: Rui", "P")


def test_a_game_that_the_release_kept_asks_once_and_goes_on(tmp_path, ids):
    kept = {"side": "both", "level": 1, "coach": True, "fen": chess.STARTING_FEN, "moves": "e2e4"}
    with closing(Store(tmp_path)) as store:
        store.set(ids["Rui"], "games", {"chess": kept})
    with closing(Headless(tmp_path)) as app:
        app.type("Rui")
        app.send("tab-play", "continue")
        app.type("Ana", "")
        app.send(Go.BACK, "continue")
        assert (unmarked(app.page.prompt), app.page.shots[-1].pieces["e4"]) == ("Rui is to move, with Black.", "P")


def test_a_lone_learner_answers_once_and_is_not_charged_for_a_friend(tmp_path):
    with closing(Headless(tmp_path)) as app:
        app.send(*BEGIN)
        assert labels(app) == ["You", "Guest"]
        app.send("guest")
        play(app, "a1a4 e2e4 e7e4")
        learner = app.session.learner
        assert (app.page.status, charged(learner.store, learner.id)) == ("White: Guest · Black: You", ["pawn"])


def test_a_script_is_asked_nothing_and_its_learner_has_white(tutor, data_dir):
    ran = tutor("play", "--two-players", "--text", "--lang", "en", typed=["a1a4", "e4", "e7e4", "e5"])
    assert ("Who plays White?" in ran.words, "White: You · Black: Guest" in ran.words) == (False, True)
    with closing(Store(data_dir)) as store:
        assert charged(store, store.learner()) == ["rook"]
