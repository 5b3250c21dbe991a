"""Pupils, reports and class files."""

import csv
import io
import shutil
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.app.headless import application
from tests.records.deeds import BAD, DEED, RIGHT, ROSTER, WRONG, act, names, state
from tests.records.enrolling import enrol
from tests.support import english
from tutor.authoring.course import read_course
from tutor.records.database import FILE_NAME
from tutor.records.events import HOST
from tutor.records.exchange import export, merge
from tutor.records.learner import Learner
from tutor.records.pupils import Entry, add, choose_lessons, delete, edit, group_key, join, pupils
from tutor.records.report import Grasp, report
from tutor.records.store import Store, remembered_language
from tutor.records.summaries import replay
from tutor.text import InputError

COURSE = read_course()


@pytest.fixture
def machine(tmp_path):
    """Opens the store of that name; "data" is the command line's."""
    with ExitStack() as stack:
        yield lambda name="data": stack.enter_context(closing(Store(tmp_path / name)))


def test_a_roster_gives_the_same_pupils_everywhere_and_only_once(machine):
    here, there = machine("here"), machine("there")
    assert enrol(here, ROSTER) == enrol(there, ROSTER) == (3, 0, 0, 0)
    assert pupils(here) == pupils(there)
    assert names(here) == ["Inês Sá", "Inês Sá (2)", "Rui Peña"]
    edit(here, pupils(here)[2].id, "Rui P.", 5)
    delete(here, pupils(here)[1].id)
    assert enrol(here, [Entry(name.upper()) for name, _ in ROSTER]) == (0, 2, 1, 0)
    assert enrol(here, [Entry("Inês Sá", "5.º B")]) == (1, 0, 0, 0)
    assert enrol(here, [Entry("Inês Sá", "5b")]) == (0, 1, 0, 0)


def test_pupils_share_a_picture_only_when_none_is_left_and_never_with_a_classmate(machine):
    store = machine()
    enrol(store, [Entry(f"Ana {number}", group) for group in ("5A", "5B") for number in range(20)])
    enrol(store, [Entry("Rui", "5.º A")])
    assert len({it.picture for it in pupils(store)}) == 41
    enrol(store, [Entry(f"Rui {number}", group) for group in ("5A", "5B", "5C") for number in range(25)])
    assert len({(group_key(it.group), it.picture) for it in pupils(store)}) == 116


def test_the_lone_learner_is_the_first_pupil_only_if_they_have_progress(machine):
    idle, keen = machine("idle"), machine("keen")
    Learner(idle).choose_language("es")
    Learner(keen).record(RIGHT)
    ana, _ = add(idle, "Ana", 0), add(keen, "Ana", 0)
    assert (names(idle), Learner(idle).id, remembered_language(idle.path.parent)) == (["Ana"], ana, "es")
    assert (names(keen), Learner(keen).is_host) == (["No name", "Ana"], True)
    join(keen, *(it.id for it in pupils(keen)))
    assert (names(keen), Learner(keen).done("rook")) == (["Ana"], {"a": 3})


def test_a_deleted_pupil_leaves_no_trace_and_does_not_come_back(machine, tmp_path):
    here, there, stick, old = machine("here"), machine("there"), tmp_path / "stick", tmp_path / "old"
    for store in (here, there):
        enrol(store, [Entry("Zacarias"), Entry("Ana")])
        Learner(store, who=pupils(store)[1].id).record(RIGHT._replace(step="zacarias-step"))
    export(there, stick)
    shutil.copy(stick, old)
    delete(here, pupils(here)[1].id)
    export(here, stick)
    merge(here, [old])
    merge(there, [stick])
    assert names(here) == names(there) == ["Ana"]
    assert [path for path in (here.path, there.path, stick) if b"acarias" in path.read_bytes()] == []


def test_what_is_chosen_later_wins_even_on_a_wiped_computer(machine, tmp_path, monkeypatch):
    old, wiped = machine("old"), machine("wiped")
    monkeypatch.setattr("time.time", lambda: 1e9)
    enrol(old, ROSTER)
    edit(old, pupils(old)[2].id, "Rui P.", 0)
    for lesson in ("rook", "bishop", "queen"):
        choose_lessons(old, [lesson])
    export(old, tmp_path / "stick")
    monkeypatch.setattr("time.time", lambda: 1e9 + 86400)
    enrol(wiped, ROSTER)
    choose_lessons(wiped, ["pawn"])
    merge(wiped, [tmp_path / "stick"])
    assert (wiped.today(), names(wiped)[2]) == (("pawn",), "Rui P.")


DAYS = st.lists(st.lists(st.tuples(DEED, st.integers(0, 3), st.integers(0, 3)), max_size=6), min_size=3, max_size=3)
ORDER = st.lists(st.integers(0, 2), max_size=3).flatmap(lambda again: st.permutations([0, 1, 2, *again]))


@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(DAYS, ORDER)
@example([[("right", 0, 0), ("join", 0, 1)], [("wrong", 1, 0), ("join", 1, 0)], [("join", 1, 2)]], [2, 1, 0])
@example([[("right", 1, 0), ("wrong", 2, 0), ("join", 0, 2)], [("delete", 0, 0)], []], [1, 0, 2, 0])
def test_merging_is_order_free_and_repeatable(days, order):
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        *machines, at_once, one_by_one, by_stick = (
            stack.enter_context(closing(Store(Path(name) / str(number)))) for number in range(6)
        )
        files, stick = [Path(name) / f"{number}.xadrez" for number in range(3)], Path(name) / "stick"
        for store, deeds, file in zip(machines, days, files, strict=True):
            enrol(store, ROSTER)
            for deed in deeds:
                act(store, *deed)
            export(store, file)
        merge(at_once, files)
        for number in order:
            merge(one_by_one, [files[number]])
            export(machines[number], stick)
        merge(by_stick, [stick])
        for store in machines:
            merge(store, [files[number] for number in order])
        expected = state(at_once)
        assert merge(at_once, files) == (0, 0, ())
        at_once.write(replay)
        for store in (at_once, one_by_one, by_stick, *machines):
            assert state(store) == expected


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_file_is_refused_by_name_and_changes_nothing(tutor, machine, tmp_path, fault):
    there, good, bad = machine("there"), tmp_path / "good.xadrez", tmp_path / "bad.xadrez"
    enrol(there, ROSTER)
    Learner(there, who=pupils(there)[0].id).record(RIGHT)
    export(there, good)
    spoil, cause = BAD[fault]
    spoil(shutil.copy(good, bad))
    add(here := machine(), "Ana", 0)
    before = here.path.read_bytes()
    status, out, err = tutor("class", "merge", good, bad, "--lang", "en")
    assert (status, out, here.path.read_bytes()) == (1, "", before)
    assert err.startswith(f"{bad} {cause}")
    if fault not in ("missing", "empty"):
        spoilt = bad.read_bytes()
        assert (tutor("class", "export", bad).status, bad.read_bytes()) == (1, spoilt)
        assert list(tmp_path.glob(".*")) == []


def test_export_refuses_the_progress_file_and_a_folder_that_is_not_there(tutor, data_dir):
    assert "is a progress file" in tutor("class", "export", data_dir / FILE_NAME, "--lang", "en").err
    assert "folder does not exist" in tutor("class", "export", data_dir / "no" / "file", "--lang", "en").err


def test_a_class_is_not_changed_where_it_cannot_be_saved(machine, tmp_path):
    (tmp_path / "file").write_text("Not a folder.")
    with pytest.raises(InputError):
        enrol(machine("file"), ROSTER)


def test_the_report_finds_who_is_stuck_on_what_and_the_lesson_to_teach(machine):
    enrol(store := machine(), ROSTER)
    first, second, _ = (Learner(store, who=it.id) for it in pupils(store))
    assert english(report(store, COURSE).advice()).endswith("The rook. 3 pupils have not finished it.")
    for learner in (first, second):
        for step in COURSE.lessons["board"].exercises:
            learner.record(RIGHT._replace(lesson="board", step=step))
    assert "The rook" in english(report(store, COURSE).advice())
    for attempt in [RIGHT] * 8 + [WRONG] * 3:
        first.record(attempt)
    second.record(WRONG)
    for known in (19, 20, 23, 3):
        first.record_exam(known, 24, passed=known == 20)
    found = report(store, COURSE)
    assert [[row.grasp(rule) for rule in ("rook", "castling")] for row in found.rows[:2]] == [
        [Grasp.MASTERED, Grasp.STUCK],
        [Grasp.UNTRIED, Grasp.LEARNING],
    ]
    assert english(found.advice()) == "Teach next: Castling. One pupil needs help with it."
    assert list(map(english, found.commonest(found.rows))) == ["Castling while in check (Castling, 4 times)."]
    assert [row.exam and (row.exam.known, row.exam.passed) for row in found.rows] == [(20, True), None, None]


@pytest.mark.parametrize(("known", "asked", "passed"), [(19, 24, False), (20, 24, True), (4, 5, True), (0, 0, False)])
def test_a_sitting_of_the_first_releases_exam_is_passed_with_four_rules_in_five(machine, known, asked, passed):
    learner = Learner(store := machine())
    store.record_exam(learner.id, known, asked, 1e9)
    assert (learner.passed_on() is not None) is passed


def test_the_csv_suits_a_spreadsheet_and_keeps_names_as_text(tutor, machine, tmp_path):
    (roster := tmp_path / "list.csv").write_text('Nome;Turma\n=1+1;5-1\n"Inês; a ""Nê""";5A\n@x;5A\n', "cp1252")
    assert tutor("class", "add", roster).out == "Foram adicionados 3 alunos.\n"
    Learner(store := machine(), who=pupils(store)[1].id).record(RIGHT)
    out = tutor("class", "report", "--csv").out
    assert out.startswith("\ufeffNome;Turma;") and out.endswith("\r\n")
    rows = list(csv.DictReader(io.StringIO(out[1:]), delimiter=";"))
    assert [(row["Nome"], row["Turma"], row["A torre (%)"]) for row in rows] == [
        ("'=1+1", "'5-1", ""),
        ('Inês; a "Nê"', "5A", "100"),
        ("'@x", "5A", ""),
    ]
    assert "=1+1" not in tutor("class", "report", "--class", "5a").out
    assert "Inês" in tutor("class", "report", "--class", "5a").out


def test_the_days_lessons_come_first_and_only_once(machine):
    choose_lessons(store := machine(), ["castling", "gone", "pawn"])
    page = application(store.path.parent, learner=Learner(store)).start().page
    assert [stop.button.id for stop in page.stops] == ["lesson-pawn", "lesson-castling"]
    assert page.today.line == "The pawn"


@pytest.mark.parametrize(
    ("arguments", "typed", "index"),
    [(["--learner", "rui"], [], 2), (["--learner", "INES SA (2)"], [], 1), ([], ["Zé", "", "2"], 1), ([], ["Rui"], 2)],
)
def test_the_terminal_runs_as_the_learner_who_is_named_and_in_their_language(tutor, machine, arguments, typed, index):
    enrol(store := machine(), ROSTER)
    Learner(store, who=HOST).choose_language("pt")
    Learner(store, who=pupils(store)[index].id).choose_language("es")
    ran = tutor("--text", "--lesson", "rook", *arguments, typed=[*typed, "d2d6"])
    assert (ran.status, "La torre" in ran.out) == (0, True)
    assert [Learner(store, who=it.id).has_begun for it in pupils(store)] == [number == index for number in range(3)]


@pytest.mark.parametrize(("name", "cause"), [("Inês", "Inês Sá, Inês Sá (2)"), ("Xavier", "Nobody here is called")])
def test_a_name_that_is_unknown_or_shared_is_refused(tutor, machine, name, cause):
    enrol(machine(), ROSTER)
    status, _, err = tutor("play", "--text", "--learner", name, "--lang", "en")
    assert (status, cause in err) == (2, True)
