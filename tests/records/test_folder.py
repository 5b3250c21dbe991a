"""A class folder, with no application around it."""

import os
import shutil
import sqlite3
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.records.deeds import BAD, DEED, RIGHT, ROSTER, WRONG, act, names, state
from tests.records.enrolling import enrol
from tests.support import RELEASE, english, lesson_text
from tutor.cli.desk import mounted_shares
from tutor.records.events import HOST, LESSON
from tutor.records.exchange import export, merge
from tutor.records.folder import SharedFolder
from tutor.records.learner import Learner
from tutor.records.pupils import delete, edit, pupils
from tutor.records.store import Store
from tutor.records.summaries import replay
from tutor.records.tryouts import set_aside, tryouts

DAY = 86_400


@pytest.fixture
def folder(tmp_path):
    (path := tmp_path / "PEN").mkdir()
    return path


@pytest.fixture
def machine(tmp_path):
    with ExitStack() as stack:
        yield lambda name: stack.enter_context(closing(Store(tmp_path / name)))


def sync(store, folder):
    return SharedFolder(store, folder).sync()


def contents(folder):
    return {it.name: it.read_bytes() for it in folder.iterdir()}


def work(store, pupil=0, attempt=RIGHT):
    Learner(store, who=pupils(store)[pupil].id).record(attempt)


def whole(store):
    store.summarise(store.pupils())
    return state(store)


def age(folder, days):
    for path in folder.iterdir():
        os.utime(path, (path.stat().st_mtime - days * DAY,) * 2)


def test_each_computer_writes_only_its_own_file_and_only_when_it_has_news(machine, folder):
    one, two = machine("one"), machine("two")
    enrol(one, ROSTER)
    sync(one, folder)
    first = contents(folder)
    assert sync(two, folder) == (3, 0, ())
    work(two)
    sync(two, folder)
    assert len(contents(folder)) == 2 and first.items() < contents(folder).items()
    assert sync(one, folder) == (0, 1, ())
    settled = {it: it.stat().st_mtime_ns for it in folder.iterdir()}
    assert sync(one, folder) == sync(two, folder) == (0, 0, ())
    assert settled == {it: it.stat().st_mtime_ns for it in folder.iterdir()}
    assert whole(one) == whole(two)


def test_files_that_have_not_changed_are_not_read(machine, folder, monkeypatch):
    enrol(one := machine("one"), ROSTER)
    sync(one, folder)
    sync(two := machine("two"), folder)
    read = []
    monkeypatch.setattr("tutor.records.folder.read_class_file", lambda *it: read.append(it))
    sync(two, folder)
    assert read == []


def test_a_wiped_computer_goes_on_with_its_file(tmp_path, folder):
    for day in range(3):
        with closing(Store(tmp_path / "pc")) as store:
            assert sync(store, folder).attempts == day
            enrol(store, ROSTER)
            work(store)
            sync(store, folder)
        shutil.rmtree(tmp_path / "pc")
    assert len(contents(folder)) == 1


def test_two_writings_within_a_tick_of_a_sticks_clock_are_told_apart(machine, folder, monkeypatch):
    replace, moment = Path.replace, int(time.time())
    monkeypatch.setattr(Path, "replace", lambda it, to: (os.utime(it, (moment, moment)), replace(it, to)))
    one, two = machine("one"), machine("two")
    enrol(one, ROSTER)
    sync(one, folder)
    for _ in range(3):
        sync(two, folder)
        work(one)
        sync(one, folder)
        assert sync(two, folder).attempts == 1


@settings(max_examples=15, deadline=None, derandomize=True, database=None)
@given(
    st.lists(st.tuples(st.integers(0, 2), DEED | st.just("sync"), st.integers(0, 3), st.integers(0, 3)), max_size=18),
    st.permutations(range(3)),
)
def test_a_folder_ends_as_a_merge_would_in_any_order(deeds, order):
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        *machines, merged, wiped = (stack.enter_context(closing(Store(Path(name) / str(it)))) for it in range(5))
        (folder := Path(name) / "PEN").mkdir()
        for store in machines:
            enrol(store, ROSTER)
        for number, deed, *others in deeds:
            act(machines[number], deed, *others)
            if deed == "sync" or not others[0]:
                SharedFolder(machines[number], folder).sync(thorough=bool(others[1] % 2))
        merge(merged, [it.path for it in machines])
        merged.write(replay)
        for number in (*order, *order):
            sync(machines[number], folder)
        sync(wiped, folder)
        for store in (wiped, *machines):
            assert whole(store) == state(merged)


def test_an_answer_counts_on_top_of_a_summary_that_was_put_off(machine, folder):
    one, two = machine("one"), machine("two")
    enrol(one, ROSTER)
    sync(one, folder)
    sync(two, folder)
    learner = Learner(two, who=pupils(two)[0].id)
    work(one, attempt=WRONG)
    sync(one, folder)
    sync(two, folder)
    learner.record(RIGHT)
    assert set(two.summary(learner.id).standings) == {"castling", "rook"}


@pytest.mark.parametrize("fault", [it for it in BAD if it != "missing"])
def test_a_bad_file_stops_nobody_and_loses_nothing(machine, folder, fault):
    """Neither computer is there any more, so the second copy is all that is left."""
    one, two = machine("one"), machine("two")
    enrol(one, ROSTER)
    work(one)
    sync(one, folder)
    (bad,) = folder.iterdir()
    sync(two, folder)
    work(two, 1)
    sync(two, folder)
    BAD[fault][0](bad)
    before, merged = bad.read_bytes(), sync(wiped := machine("wiped"), folder)
    assert [bad.name in english(it) for it in merged.remarks] == [True]
    assert whole(wiped) == whole(two)
    work(one, 2)
    sync(one, folder)
    assert (sync(wiped, folder).attempts, bad.read_bytes()) == (1, before)


def test_what_is_sound_in_the_only_file_is_rescued_and_written_again(machine, folder):
    enrol(one := machine("one"), ROSTER)
    work(one)
    sync(one, folder)
    (file,) = folder.iterdir()
    file.write_bytes(b"\0" * 200 + file.read_bytes()[200:])
    assert sync(machine("two"), folder)[:2] == (3, 1)
    file.unlink()
    assert sync(machine("three"), folder) == (3, 1, ())


def test_damage_in_the_progress_file_does_not_reach_the_folder(machine, folder):
    enrol(one := machine("one"), ROSTER)
    with closing(sqlite3.connect(one.path)) as db, db:
        db.execute("UPDATE log SET body = '\"Rua\"' WHERE body LIKE '%Rui%'")
    with pytest.raises(Exception, match="damaged"):
        sync(one, folder)
    sync(one, folder)
    assert [b"Rua" in it for it in contents(folder).values()] == [False]


def test_old_computers_files_are_gathered_into_one(machine, folder):
    enrol(first := machine("first"), ROSTER)
    sync(first, folder)
    for number in range(3):
        sync(store := machine(str(number)), folder)
        work(store, number)
        sync(store, folder)
    shutil.copy(RELEASE / "turma.xadrez", folder)
    age(folder, 50)
    sync(first, folder)
    assert len(contents(folder)) == 5
    age(folder, 70)
    sync(machine("new"), folder)
    assert len(contents(folder)) == 2 and (folder / "turma.xadrez").exists()
    sync(wiped := machine("wiped"), folder)
    assert whole(wiped) == whole(first)


def test_a_crowd_of_new_files_is_thinned_too(machine, folder, monkeypatch):
    monkeypatch.setattr("tutor.records.folder._TOO_MANY", 4)
    monkeypatch.setattr("tutor.records.folder._ENOUGH", 2)
    for number in range(9):
        store = machine(str(number))
        assert sync(store, folder).attempts == number
        enrol(store, ROSTER)
        work(store)
        sync(store, folder)
        assert len(contents(folder)) <= 5


def test_a_full_file_is_left_and_another_begun(machine, folder, monkeypatch):
    monkeypatch.setattr("tutor.records.folder._FULL", 0)
    enrol(one := machine("one"), ROSTER)
    sync(one, folder)
    first = contents(folder)
    work(one)
    sync(one, folder)
    (second,) = contents(folder).keys() - first.keys()
    assert first.items() < contents(folder).items()
    assert merge(machine("two"), [folder / second])[:2] == (3, 1)


def test_a_deleted_name_leaves_the_folder(machine, folder):
    enrol(gone := machine("gone"), ROSTER)
    sync(gone, folder)
    sync(here := machine("here"), folder)
    delete(here, pupils(here)[2].id)
    sync(here, folder)
    assert sum(b"Rui" in it for it in contents(folder).values()) == 1
    age(folder, 8)
    sync(here, folder)
    assert [b"Rui" in it for it in contents(folder).values()] == [False]


def test_a_tryout_is_in_no_class_until_it_has_a_name(machine, folder):
    (learner := Learner(here := machine("here"))).record(RIGHT)
    enrol(here, ROSTER[:2])
    set_aside(here)
    sync(here, folder)
    assert sync(there := machine("there"), folder)[:2] == (2, 0)
    assert (len(pupils(here)), tryouts(here)) == (2, [learner.id])
    edit(here, learner.id, "Eva", 0)
    sync(here, folder)
    assert (sync(there, folder)[:2], tryouts(here)) == ((1, 1), [])


def test_someone_who_has_learnt_here_for_days_stays_but_does_not_travel(machine, folder):
    here = machine("here")
    for day in range(4):
        Learner(here, lambda day=day: 1e9 + day * DAY).record(RIGHT)
    enrol(here, ROSTER[:1])
    set_aside(here)
    sync(here, folder)
    sync(there := machine("there"), folder)
    assert (names(here), names(there)) == (["No name", "Inês Sá"], ["Inês Sá"])


def lessons(store):
    return {it.name: it.read_text(encoding="utf-8") for it in store.lessons.glob("*.yaml")}


def put(store, name, text):
    store.lessons.mkdir(exist_ok=True)
    (store.lessons / name).write_text(text, encoding="utf-8")


def test_lessons_travel_and_so_do_changes_and_deletions(machine, folder):
    one, two = machine("one"), machine("two")
    for source, target, text in ((one, two, "first"), (two, one, "changed"), (one, two, None)):
        put(source, "ação.yaml", text) if text else (source.lessons / "ação.yaml").unlink()
        sync(source, folder)
        sync(target, folder)
        assert lessons(target) == ({"ação.yaml": text} if text else {})


def test_a_lesson_changed_on_both_computers_keeps_both_texts(machine, folder):
    one, two = machine("one"), machine("two")
    for store in (one, two):
        put(store, "own.yaml", store.path.parent.name)
    for store in (one, two, one):
        sync(store, folder)
    assert lessons(one) == lessons(two) == {"own.yaml": "one", "own-2.yaml": "two"}


def test_so_does_one_that_was_changed_while_the_stick_was_away(machine, folder):
    home, school = machine("home"), machine("school")
    put(home, "own.yaml", "first")
    for store in (home, school):
        sync(store, folder)
        assert not SharedFolder(store, folder).lacks_something()
    for store in (home, school):
        put(store, "own.yaml", store.path.parent.name)
        assert SharedFolder(store, folder).lacks_something()
    for store in (home, school, home):
        sync(store, folder)
    assert lessons(home) == lessons(school) == {"own.yaml": "home", "own-2.yaml": "school"}
    (home.lessons / "own-2.yaml").unlink()
    assert SharedFolder(home, folder).lacks_something()


def test_a_lost_folder_of_lessons_comes_back_and_class_files_carry_them_too(machine, folder):
    put(one := machine("one"), "own.yaml", text := lesson_text("pieces: Rd4 | goal: mark"))
    sync(one, folder)
    shutil.rmtree(one.lessons)
    export(one, folder / "saved")
    merge(two := machine("two"), [folder / "saved"])
    assert lessons(one) == lessons(two) == {"own.yaml": text}


@pytest.mark.parametrize("name", ["../out.yaml", "..\\out.yaml", "c:out.yaml", "out.py", ".kept", "a\0.yaml"])
def test_a_name_from_a_class_file_cannot_lead_out_of_the_lessons(machine, folder, name):
    (one := machine("one")).set(HOST, LESSON + name.encode().hex(), "YQ==")
    sync(one, folder)
    sync(two := machine("two"), folder)
    assert [it.name for it in two.path.parent.rglob("*") if not it.name.startswith("progress")] == []


def test_the_command(tutor, machine, tmp_path):
    folder = tmp_path / "new"
    ran = tutor("class", "sync", folder)
    assert (ran.status, "foi criada" in ran.err) == (0, True)
    enrol(there := machine("there"), ROSTER)
    sync(there, folder)
    (folder / "bad.xadrez").write_text("Nome")
    ran = tutor("class", "sync", folder)
    assert (ran.status, "Alunos novos: 3" in ran.out, "bad.xadrez" in ran.err) == (0, True, True)
    for path in (tmp_path / "no/stick", folder / "bad.xadrez"):
        ran = tutor("class", "sync", path)
        assert (ran.status, ran.out, str(path) in ran.err) == (1, "", True)


def test_the_command_begins_no_second_class_beside_the_one_on_a_stick(tutor, machine, folder):
    (inner := folder / "turma").mkdir()
    enrol(there := machine("there"), ROSTER)
    sync(there, inner)
    ran = tutor("class", "sync", folder)
    assert (ran.status, str(inner) in ran.err, list(folder.iterdir())) == (1, True, [inner])


def test_linux_names_its_shares():
    table = b"/dev/sda1 / ext4 rw 0 0\n//escola/turmas /mnt/sala\\0402 cifs rw 0 0\n\n"
    assert mounted_shares(table) == [Path("/mnt/sala 2")]
