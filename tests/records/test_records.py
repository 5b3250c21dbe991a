"""The progress file, and the choice of language."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.support import english
from tutor.course.attempt import Attempt, Mistake, Result
from tutor.course.outline import Course, Outline, Unit
from tutor.language.locales import match, system_locale
from tutor.records import fingerprint
from tutor.records.database import FILE_NAME, FORMAT
from tutor.records.learner import Learner
from tutor.records.store import Store, remembered_language
from tutor.records.summaries import replay
from tutor.text import Prose

ONE, TWO = (Outline(name, Prose(name), (), ("see", "a", "b"), ("a", "b")) for name in ("one", "two"))
COURSE = Course((Unit(Prose("unit"), (ONE, TWO)),))
SOLVED = Attempt("one", "a", Result.SOLVED, 2)


@contextmanager
def running(folder):
    with closing(Store(folder)) as store:
        yield Learner(store)


def sql(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        return db.execute(statement).fetchall()


def practise(folder):
    with running(folder) as learner:
        learner.record(Attempt("one", "see", Result.SEEN))
        for stars in (1, 3, 2):
            learner.record(SOLVED._replace(stars=stars))
        learner.record(Attempt("one", "b", Result.LEFT, mistakes=(Mistake("pinned", "check"),)))
        learner.bookmark("two", "b")
        learner.choose_language("pt_BR")
        learner.choose_language("es")
        learner.prefer("sound", False)


def test_progress_place_and_settings_survive_a_restart(data_dir):
    practise(data_dir)
    with running(data_dir) as learner:
        assert learner.done("one") == {"see": 0, "a": 3}
        assert (learner.next_lesson(COURSE), learner.resume(TWO), learner.resume(ONE)) == (TWO, 2, 2)
        assert (learner.language, learner.varieties, learner.preferences.sound) == ("es", ("pt_BR", "es"), False)
        assert learner.take_notice() is None
    assert remembered_language(data_dir) == "es"


@pytest.mark.parametrize(
    ("place", "solved", "upcoming"),
    [
        (None, [], ONE),
        (("one", None), [], TWO),
        (("two", None), ["two"], ONE),
        (("two", None), ["one", "two"], None),
        (("gone", "a"), ["one"], TWO),
    ],
)
def test_the_lesson_to_continue_with(data_dir, place, solved, upcoming):
    with running(data_dir) as learner:
        for lesson in solved:
            for step in ("a", "b"):
                learner.record(SOLVED._replace(lesson=lesson, step=step))
        if place:
            learner.bookmark(*place)
        assert learner.next_lesson(COURSE) == upcoming


def test_events_are_only_appended(data_dir):
    practise(data_dir)
    before = set(sql(data_dir, "SELECT * FROM events"))
    practise(data_dir)
    assert before < set(sql(data_dir, "SELECT * FROM events"))


def test_the_summary_can_be_rebuilt_from_the_events(data_dir):
    practise(data_dir)
    before = sql(data_dir, "SELECT * FROM best")
    sql(data_dir, "UPDATE best SET stars = 9, step = step || '?'")
    with closing(Store(data_dir)) as store:
        store.write(replay)
    assert sql(data_dir, "SELECT * FROM best") == before


def test_a_saved_game_grows_only_with_its_length_and_every_state_of_it_is_read_back(data_dir):
    game, sizes = {"side": "both", "fen": "start"}, []
    with running(data_dir) as learner:
        for plies in range(1, 201):
            learner.keep_game(
                "chess", game | {"moves": " ".join(["g1f3", "g8f6", "f3g1", "f6g8"] * 50)[: 5 * plies - 1]}
            )
            sizes.append(sql(data_dir, "SELECT sum(length(body)) FROM events")[0][0])
        assert sizes[199] - sizes[99] < 100 * 50
        for change in ({"moves": "g1f3 g8f6"}, {"moves": "g1f3 e7e5"}, {"moves": "g1f3 e7e5", "side": "white"}, {}):
            learner.keep_game("chess", game | change)
            assert Learner(learner.store).game("chess") == game | change


def test_a_game_that_has_lost_a_move_to_damage_goes_on_from_before_it(data_dir):
    with running(data_dir) as learner:
        for moves in ("e2e4", "e2e4 e7e5", "e2e4 e7e5 g1f3", "e2e4 e7e5 g1f3 b8c6"):
            learner.keep_game("chess", {"moves": moves})
        sql(data_dir, "DELETE FROM log WHERE body LIKE '%g1f3%'")
        assert Learner(learner.store).game("chess") == {"moves": "e2e4 e7e5"}


def test_progress_that_cannot_be_written_shows_in_this_run_and_is_saved_alike_later(data_dir, monkeypatch):
    monkeypatch.setattr("tutor.records.database.LOCK_PATIENCE", 0)
    with running(data_dir) as learner, closing(sqlite3.connect(data_dir / FILE_NAME)) as other:
        learner.record(SOLVED)
        other.execute("BEGIN IMMEDIATE")
        for attempt in (SOLVED._replace(stars=3), SOLVED._replace(stars=1), SOLVED._replace(step="b")):
            learner.record(attempt)
        assert Learner(learner.store).done("one") == {"a": 2}
        assert (learner.done("one"), len(learner.standings["one"].recent)) == ({"a": 3, "b": 2}, 4)
    with running(data_dir) as later:
        assert (later.done("one"), later.standings) == (learner.done("one"), learner.standings)


def test_two_copies_of_the_tutor_share_one_learner(data_dir):
    with running(data_dir) as first, running(data_dir) as second:
        first.record(SOLVED)
        second.record(SOLVED._replace(step="b"))
    with running(data_dir) as learner:
        assert learner.done("one") == {"a": 2, "b": 2}


@pytest.mark.parametrize("is_noted", [False, True])
def test_a_file_of_a_newer_format_is_left_untouched(data_dir, is_noted):
    practise(data_dir)
    sql(data_dir, f"PRAGMA user_version = {FORMAT + 1}")
    if is_noted:  # As the newer version would leave it.
        fingerprint.take(data_dir)
    before = (data_dir / FILE_NAME).read_bytes()
    with running(data_dir) as learner:
        learner.record(SOLVED)
        assert learner.done("one") == {"a": 2}
        assert "comes from a newer version" in english(learner.take_notice())
        assert learner.take_notice() is None
    assert (data_dir / FILE_NAME).read_bytes() == before


DAMAGE = {
    "not a database": lambda data: b"Dear diary" * 100 + data,
    "cut short": lambda data: data[:5000],
    "sound header, bad pages": lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    "another program's": lambda data: data[:68] + b"\0\0\0\1" + data[72:],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_saving_goes_on(data_dir, damage):
    path = data_dir / FILE_NAME
    for number in (1, 2):
        practise(data_dir)
        damaged = DAMAGE[damage](path.read_bytes())
        path.write_bytes(damaged)
        aside = data_dir / f"progress-damaged-{number}.sqlite3"
        with running(data_dir) as learner:
            assert f"It has been kept as {aside}" in english(learner.take_notice())
            learner.record(SOLVED._replace(step=f"after-{number}"))
        assert aside.read_bytes() == damaged
        with running(data_dir) as learner:
            assert {"see": 0, "a": 3, f"after-{number}": 2}.items() <= learner.done("one").items()


@pytest.mark.parametrize("value", [7, ["one"], {"game": 1}])
def test_a_setting_that_makes_no_sense_is_ignored(data_dir, value):
    practise(data_dir)
    with running(data_dir) as learner:
        for name in ("language", "place", "games", "game/chess"):
            learner.store.set(learner.id, name, value)
    with running(data_dir) as learner:
        assert not isinstance(learner.game("chess"), dict)
        assert (learner.language, learner.next_lesson(COURSE)) == (None, ONE)
    assert remembered_language(data_dir) is None


def test_a_folder_that_cannot_be_written_is_told_once_and_the_lesson_goes_on(tutor, data_dir):
    data_dir.write_text("A file, which not even root can use as a folder.")
    status, out, err = tutor("--text", "--lesson", "rook", "--lang", "en", typed=["next", "next"])
    assert status == 0
    assert "step 3 of" in out
    assert err.startswith(f"The progress cannot be saved in {data_dir}. What should be a folder is a file.")
    assert err.count("\n") == 1


@pytest.mark.parametrize(
    ("tag", "code"),
    [
        ("pt", "pt"),
        ("pt_PT.UTF-8", "pt"),
        ("pt_AO", "pt"),
        ("pt-br", "pt_BR"),
        ("pt_BR.UTF-8", "pt_BR"),
        ("es_ES@euro", "es"),
        ("es-419", "es"),
        ("en_GB", "en"),
        ("C", None),
        ("", None),
        ("est", None),
    ],
)
def test_a_language_tag_is_matched(tag, code):
    assert match(tag) == code


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANG": "es_AR.UTF-8"}, "es"),
        ({"LANG": "es_AR", "LC_ALL": "pt_BR"}, "pt_BR"),
        ({"LANGUAGE": "fr:en:es:pt", "LANG": "pt_BR"}, "es"),
        ({"LANG": "en_US.UTF-8"}, "pt"),
        ({}, "pt"),
    ],
)
def test_the_systems_language_is_the_first_that_we_speak_and_never_english(monkeypatch, environment, code):
    monkeypatch.setattr("sys.platform", "linux")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert system_locale() == code
