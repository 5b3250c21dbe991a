"""A teacher's classes: moving, renaming, promoting, deleting and joining, their lessons, and the grid."""

import csv
from contextlib import closing
from datetime import datetime
from itertools import permutations

import pytest

from tests.app.headless import Headless, course
from tests.app.walk import buttons
from tutor.app.classroom.room import short
from tutor.app.intents import Go, Submit
from tutor.cli.main import main
from tutor.course.attempt import Attempt, Result
from tutor.course.outline import EDITION
from tutor.language.language import Language
from tutor.records.exchange import export, merge
from tutor.records.learner import Learner
from tutor.records.pupils import add, choose_lessons, move, pupils, rename_class
from tutor.records.report import report
from tutor.records.store import Store
from tutor.text import unmarked

SCHOOL = {"Ana Silva": "5.º A", "Rui da Costa": "5.º A", "Eva Luz": "5.º A", "Bia Reis": "6.º A", "Tó Zé": "6.º A"}
OWN_LESSON = """language: en
title: Our lesson
steps:
  - say: Castle.
    white: Ke1 Rh1
    black: Ke8
    goal: castle
"""


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        for name, group in SCHOOL.items():
            add(store, name, 1, group)
        yield store


@pytest.fixture
def teach(tmp_path, store):
    opened = []

    def start(locale="en"):
        opened.append(app := Headless(tmp_path, locale))
        return app.teach()

    yield start
    for app in opened:
        app.close()


def who(store, name):
    return next(it.id for it in pupils(store) if it.name == name)


def classes(store):
    return {it.name: it.group for it in pupils(store)}


def lessons_of(store, name):
    return Learner(store, who=who(store, name)).today


def on(store, name, day=1):
    return Learner(store, datetime(2026, 10, day, 12).timestamp, who=who(store, name))


def do(learner, lesson, steps=None):
    for step in (EDITION, *lesson.exercises[:steps]):
        learner.record(Attempt(lesson.id, step, Result.SEEN if step == EDITION else Result.SOLVED, 3))


def notes(app):
    return {it.title: [unmarked(note) for note in it.notes] for it in app.page.groups}


def test_a_moved_pupil_keeps_their_progress_and_gets_the_new_classs_lessons(store, teach):
    do(on(store, "Ana Silva"), course().lessons["rook"])
    choose_lessons(store, ["rook"], "5a")
    choose_lessons(store, ["pawn"], "6a")
    (app := teach()).send("pupils", f"pupil-{who(store, 'Ana Silva')}", "move", "into-6.º A")
    assert (app.frame.name, app.notice) == ("pupil_page", "Ana Silva is now in 6.º A.")
    assert [it.split(":")[0] for it in notes(app)["Lessons"]] == ["Done on 01/10/2026", "Not begun"]
    assert lessons_of(store, "Ana Silva") == ("pawn",)
    app.send("move", "new", Submit("  "))
    assert (app.frame.name, app.notice) == ("class_name", "Type a name first.")
    for typed, group in (("Chess club", "Chess club"), ("5a", "5.º A")):
        app.send(Submit(typed))
        assert (classes(store)["Ana Silva"], app.frame.name) == (group, "pupil_page")
        app.send("move", "new")
    app.send(Go.BACK, "into-")
    assert classes(store) == SCHOOL | {"Ana Silva": ""}


def test_a_renamed_class_keeps_its_lessons_and_stays_in_view(store, teach):
    (app := teach()).send("class-5.º A", "today", "lesson-rook", Go.BACK, "classes", "rename-5.º A", Submit(""))
    assert (app.notice, app.page.field.text) == ("Type a name first.", "5.º A")
    for old, new in (("5.º A", "5A"), ("5A", "Os Golfinhos")):
        app.send("cancel", f"rename-{old}", Submit(new))
        assert (classes(store)["Eva Luz"], lessons_of(store, "Eva Luz")) == (new, ("rook",))
        app.send(f"rename-{new}")
    app.send("cancel", Go.BACK, "grid")
    assert (app.page.group, len(app.page.rows)) == ("Os Golfinhos", 3)
    add(store, "Novo", 1, "5.º A")
    assert lessons_of(store, "Novo") == ()


def test_promoting_into_a_class_that_exists_asks_and_offers_to_promote_that_one_first(store, teach):
    choose_lessons(store, ["rook"], "5.º A")
    choose_lessons(store, ["pawn"], "6.º A")
    (app := teach()).send("classes", "promote-5.º A", Submit("5a"))
    assert "Type next year's" in app.notice
    app.send(Submit(app.page.field.text))
    assert "6.º A already exists, with 2 pupils" in unmarked(app.page.groups[0].title)
    assert classes(store) == SCHOOL
    app.send("instead")
    app.type("", "")
    assert app.frame.name == "classes"
    assert classes(store) == {name: {"5.º A": "6.º A", "6.º A": "7.º A"}[it] for name, it in SCHOOL.items()}
    assert lessons_of(store, "Ana Silva") == lessons_of(store, "Bia Reis") == ()


def test_two_classes_become_one_only_when_the_teacher_says_so(store, teach):
    choose_lessons(store, ["rook"], "5.º A")
    choose_lessons(store, ["pawn"], "6.º A")
    (app := teach()).send("classes", "rename-5.º A", Submit("6a"), "cancel")
    assert classes(store) == SCHOOL
    app.send(Submit("6a"), "yes")
    assert (set(classes(store).values()), lessons_of(store, "Ana Silva")) == ({"6.º A"}, ("pawn",))
    app.send(Go.BACK, "today", "lesson-pawn", "lesson-king")
    assert lessons_of(store, "Ana Silva") == store.today() == ("king",)
    app.send(Go.BACK, "classes", "promote-6.º A", Submit("7.º A"))
    assert lessons_of(store, "Ana Silva") == ()


def test_pupils_with_no_class_are_given_one(store, teach):
    move(store, [who(store, "Ana Silva"), who(store, "Tó Zé")], "")
    teach().send("classes", "classless", Submit("Clube"))
    assert classes(store) == SCHOOL | {"Ana Silva": "Clube", "Tó Zé": "Clube"}


def test_deleting_a_class_asks_twice_and_reaches_other_computers(store, teach, tmp_path):
    choose_lessons(store, ["rook"], "5.º A")
    export(store, before := tmp_path / "before.xadrez")
    (app := teach()).send("classes", "delete-5.º A", "yes")
    assert (classes(store), [it.id for it in buttons(app.page)]) == (SCHOOL, ["yes", "cancel"])
    app.send("yes")
    merge(store, [before])
    assert (list(classes(store)), list(notes(app))) == (["Bia Reis", "Tó Zé"], ["6.º A", "A new class"])
    add(store, "Novo", 1, "5.º A")
    assert lessons_of(store, "Novo") == ()
    app.send("delete-6.º A", "yes", "yes", "delete-5.º A", "yes", "yes")
    assert (classes(store), app.frame.name) == ({}, "teacher")


@pytest.mark.parametrize(("name", "group"), [(a, b) for a in ("Ana Silva", "Bia Reis") for b in ("5.º A", "6.º A")])
def test_joining_says_which_name_and_class_are_kept_and_lets_the_teacher_choose(store, teach, name, group):
    do(on(store, "Ana Silva"), course().lessons["rook"])
    do(on(store, "Bia Reis", 2), course().lessons["pawn"])
    (app := teach()).send("pupils", f"pupil-{who(store, 'Ana Silva')}", "join", f"pupil-{who(store, 'Bia Reis')}")
    assert notes(app)["Result"] == ["What is kept: Ana Silva, in 5.º A."]
    app.send(f"name-{who(store, name)}", f"keep-{group}")
    assert notes(app)["Result"] == [f"What is kept: {name}, in {group}."]
    app.send("yes")
    assert (classes(store)[name], len(classes(store)), notes(app)[name]) == (group, 4, [f"Class: {group}"])
    assert notes(app)["Lessons"] == ["Done on 01/10/2026: The rook", "Done on 02/10/2026: The pawn"]


def test_each_class_has_its_lessons_besides_those_for_all(store, teach):
    (app := teach()).send(
        "today", "lesson-king", "class-5.º A", "lesson-rook", "class-6.º A", "lesson-pawn", "lesson-king"
    )
    assert "for all classes" in app.notice
    found = lessons_of(store, "Ana Silva"), lessons_of(store, "Bia Reis"), store.today()
    assert found == (("rook", "king"), ("pawn", "king"), ("king",))
    app.send(Go.BACK, Go.BACK, f"pupil-{who(store, 'Bia Reis')}")
    assert app.page.today.line == "The pawn"


def test_changes_to_classes_merge_in_any_order(store, tmp_path):
    files = [tmp_path / f"{number}.xadrez" for number in range(3)]
    export(store, files[0])
    with closing(Store(tmp_path / "other")) as other:
        merge(other, files[:1])
        choose_lessons(other, ["pawn"], "6.º A")
        export(other, files[1])
    choose_lessons(store, ["rook"], "5.º A")
    rename_class(store, "5.º A", "Пятый")
    export(store, files[2])
    for number, order in enumerate(permutations(files)):
        with closing(Store(tmp_path / str(number))) as wiped:
            for file in order:
                merge(wiped, [file])
            assert classes(wiped) == classes(store)
            assert (lessons_of(wiped, "Eva Luz"), lessons_of(wiped, "Tó Zé")) == (("rook",), ("pawn",))


def test_the_teacher_sees_who_has_done_the_lessons_and_when_own_ones_too(store, teach, tmp_path, capsys):
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons/ours.yaml").write_text(OWN_LESSON, encoding="utf-8")
    (app := teach()).send("class-5.º A", "today", "lesson-rook", "lesson-own/ours")
    rook, ours = (app.session.library.course.lessons[it] for it in ("rook", "own/ours"))
    do(on(store, "Ana Silva", 1), rook, 1)
    do(on(store, "Ana Silva", 2), rook)
    do(on(store, "Ana Silva", 9), rook)
    do(on(store, "Rui da Costa", 2), rook, 2)
    on(store, "Eva Luz").record(Attempt("rook", rook.exercises[0], Result.LEFT))
    do(on(store, "Eva Luz", 3), ours)
    app = teach()
    assert notes(app)["Today's lessons"] == [f"5.º A · {it}. Done by 1 of 3." for it in ("The rook", "Our lesson")]
    app.send("class-5.º A", "done")
    begun = f"Begun: Rui da Costa (2 of {len(rook.exercises)})"
    assert notes(app) == {
        "The rook": ["Done by 1 of 3.", "Done on 02/10/2026: Ana Silva", begun, "Not begun: Eva Luz"],
        "Our lesson": ["Done by 1 of 3.", "Done on 03/10/2026: Eva Luz", "Not begun: Ana Silva · Rui da Costa"],
    }
    assert main(["--lang", "en", "--data-dir", str(tmp_path), "class", "report", "--by-surname"]) == 0
    printed = capsys.readouterr().out
    assert (
        "5.º A · Our lesson\n  Done by 1 of 3.\n  Done on 03/10/2026: Eva Luz\n  Not begun: Rui da Costa · Ana"
        in printed
    )


def test_a_class_that_is_not_there_is_named_with_those_that_are(store, tmp_path, capsys):
    main(["--lang", "en", "--data-dir", str(tmp_path), "class", "report", "--class", "7B"])
    assert capsys.readouterr().err == "No class is called “7B”. These are the classes: 5.º A, 6.º A.\n"


def test_three_right_out_of_three_is_never_thirty_percent(store, teach):
    for name, results in (("Ana Silva", "111"), ("Eva Luz", "101")):
        for right in map(int, results):
            on(store, name).record(Attempt("rook", "a", Result.SOLVED if right else Result.LEFT, 3 * right))
    table = report(store, course()).as_csv(Language("en")).decode("utf-8-sig").splitlines()
    assert [it["The rook (%)"] for it in csv.DictReader(table, delimiter=";")] == ["100", "", "67", "", ""]
    (app := teach()).send("grid")
    assert app.page.rows[0].cells[app.page.rules.index("The rook")] == ("learning", 100)
    app.send(ana := f"pupil-{who(store, 'Ana Silva')}")
    assert notes(app)["Learning"] == [
        "The rook (3 of 3)",
        "In brackets: how many of the last tries were right at once.",
    ]
    app.send(*[Go.BACK] * 3, ana, "tab-practice")
    assert [it.share for section in app.page.sections for it in section.cards if it.share] == [1]


def test_the_grid_leads_with_the_wrong_ideas_and_the_advice_weighs_them(store, teach):
    def advice():
        return Language("en").plain(report(store, course()).advice())

    def slip(name, idea):
        on(store, name).record(Attempt("castling", "a", Result.LEFT, fits=(idea,)))

    slip("Bia Reis", "rook-jumps")
    assert "have not finished it" in advice()
    for name in ("Ana Silva", "Eva Luz"):
        slip(name, "bishop-jumps")
    held = "2 pupils seem to think that the bishop jumps over pieces."
    assert advice() == f"Teach next: The bishop. {held}"
    (app := teach()).send("grid")
    assert list(map(unmarked, app.page.lead.notes)) == [
        held,
        "One pupil seems to think that the rook jumps over pieces.",
    ]
    app.send("ideas")
    assert notes(app)["The bishop"][1:] == [
        "Ana Silva · Eva Luz",
        "Say: The bishop's way ends at the first piece that it meets.",
    ]


def test_the_grid_sorts_by_surname_and_remembers_it(teach):
    teach("pt").send("grid", "by-surname")
    (app := teach("pt")).send("class-5.º A", "grid")
    assert [it.pupil.button.label for it in app.page.rows] == ["Costa, Rui da", "Luz, Eva", "Silva, Ana"]
    app.send("by-name")
    assert [it.pupil.button.label for it in app.page.rows] == ["Ana Silva", "Eva Luz", "Rui da Costa"]


def test_classes_never_look_alike_and_a_pupil_of_any_gets_in_with_one_tap(store, teach):
    names = [f"Escola Básica de Vila Nova, 5.º {it}, turno da manhã" for it in "AB"] + ["1.1", "11"]
    for group in names:
        add(store, "Ana Silva", 1, group)
    (app := teach()).send(Go.BACK)
    assert {it.label for it in app.page.filters} == {"All", "5.º A", "6.º A", *names}
    cards = {it.note: it for it in app.page.sections[0].cards if it.button.label.startswith("Ana")}
    app.send(cards["11"].button.id)
    assert (app.frame.name, app.session.learner.profile[1]) == ("home", "11")
    assert short(names[0]) == short(names[1])
    assert [short(it, names) for it in names] == names
