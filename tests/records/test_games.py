"""Finished games, wins and feats."""

from contextlib import ExitStack, closing

import pytest

from tests.records.enrolling import enrol
from tutor.records.exchange import export, merge
from tutor.records.games import Games
from tutor.records.pupils import Entry, add, join, pupils
from tutor.records.store import Store


@pytest.fixture
def machine(tmp_path):
    with ExitStack() as stack:
        yield lambda name="data": stack.enter_context(closing(Store(tmp_path / name)))


def test_a_game_is_one_win_however_often_it_is_won(machine):
    store = machine()
    games = Games(store, who := store.learner())
    assert (games.wins("chess"), games.feats(), games.finished()) == (0, frozenset(), [])
    for key, name, level in (("a", "chess", 1), ("a", "chess", 1), ("b", "chess", 2), ("c", "pawn-war", 1)):
        games.win(key, name, level)
        games.achieve("mate")
    for it in (games, Games(store, who)):
        assert [it.wins("chess", level) for level in (None, 1, 2, 3)] == [2, 1, 1, 0]
        assert (it.wins("pawn-war"), it.wins("pawn"), it.feats()) == (1, 0, {"mate"})


def test_a_game_that_is_finished_again_keeps_its_last_ending(machine):
    store = machine()
    games = Games(store, who := store.learner())
    for key, moves in (("a", "e2e4"), ("b", "d2d4"), ("a", "c2c4")):
        games.finish(key, {"moves": moves})
    for it in (games, Games(store, who)):
        assert [(key, game["moves"]) for key, game, _ in it.finished()] == [("a", "c2c4"), ("b", "d2d4")]


def test_wins_on_two_computers_add_up_and_one_game_won_on_both_counts_once(machine, tmp_path):
    here, there = machine("here"), machine("there")
    for store, key, feat in ((here, "a", "castling"), (there, "b", "mate")):
        enrol(store, [Entry("Inês Sá")])
        games = Games(store, pupils(store)[0].id)
        games.win(key, "chess", 1)
        games.win("both", "chess", 1)
        games.achieve(feat)
        games.finish(key, {})
    export(there, tmp_path / "class.xadrez")
    for _ in range(2):
        merge(here, [tmp_path / "class.xadrez"])
    games = Games(here, pupils(here)[0].id)
    assert (games.wins("chess", 1), games.feats()) == (3, {"castling", "mate"})
    assert {it.key for it in games.finished()} == {"a", "b"}


def test_joined_profiles_share_their_wins_and_other_pupils_do_not(machine):
    store = machine()
    ana, twin, rui = (add(store, name, 0) for name in ("Ana", "Ana S.", "Rui"))
    for who in (ana, twin):
        Games(store, who).win(who, "chess", 1)
    join(store, ana, twin)
    assert [Games(store, who).wins("chess") for who in (ana, rui)] == [2, 0]


def test_a_lone_learner_who_has_only_played_keeps_the_games_when_a_pupil_is_added(machine):
    store = machine()
    Games(store, who := store.learner()).finish("a", {})
    add(store, "Ana", 0)
    assert who in store.pupils()
