"""Adding a list, in the application and with the command: its preview, next September, and the first release's."""

import json
import time
from contextlib import ExitStack, closing

import pytest

from tests.app.headless import Headless
from tests.records.deeds import RIGHT
from tests.records.enrolling import enrol
from tests.support import REPOSITORY
from tutor.app.intents import Clipboard, File, Submit
from tutor.records.exchange import export, merge
from tutor.records.learner import Learner
from tutor.records.pupils import Entry, choose_lessons, chosen_for, create, delete, edit, move, pupils, rename_class
from tutor.records.recognition import name_id
from tutor.records.store import Store

DATA = REPOSITORY / "tests" / "data"
# What the code of the first release gives for each file.
RELEASED = json.loads((DATA / "rosters" / "released.json").read_text("utf-8"))
NAMES = ["Ana Sá", "Eva Luz", "Ivo Melo", "Rui Reis"]


class Teacher(Headless):
    def __init__(self, folder):
        super().__init__(folder)
        self.store = self.teach().session.learner.store

    def add(self, names, group):
        self.send(Clipboard("\n".join(names)), Submit(group))
        return self

    def ticks(self):
        return {it.label: it.emphasis == "chosen" for group in self.page.ticks for it in group.buttons}

    def tap(self, *labels):
        for label in labels:
            groups = self.page.groups + getattr(self.page, "ticks", ())
            self.send(next(it.id for group in groups for it in group.buttons if it.label == label))


@pytest.fixture
def computer(tmp_path):
    with ExitStack() as stack:
        yield lambda name="data": stack.enter_context(closing(Teacher(tmp_path / name)))


@pytest.fixture
def store(data_dir):
    with closing(Store(data_dir)) as store:
        yield store


@pytest.fixture
def add(tutor, tmp_path):
    def run(text, *options):
        (path := tmp_path / "list.csv").write_text(text if isinstance(text, str) else "\n".join(text), "utf-8")
        return tutor("class", "add", path, "--lang", "en", *options)

    return run


def roll(store):
    return sorted(f"{it.name}:{it.group}" for it in pupils(store))


def of(group, names=NAMES):
    return [f"{it}:{group}" for it in names]


def who(store, name, group=None):
    return next(it.id for it in pupils(store) if it.name == name and it.is_in(group))


def as_released(store, name, group):
    entries = [Entry(it, own or group) for it, own in RELEASED[name]]
    with store.transaction():
        for index, entry in enumerate(entries):
            create(store, name_id(entry, entries[: index + 1].count(entry)), entry, index, time.time())
    return roll(store)


def test_the_preview_shows_its_columns_which_can_be_changed_and_rows_can_be_ticked(computer):
    (app := computer()).send(
        Clipboard("Nome;Conhecido por;Turma;Mesa\nA. Sá;Ana;5A;1\nR. Reis;Rui;5A;2\nTotal: 2;Zé;;")
    )
    assert app.page.groups[0].notes == ("Column for the name: 1 (Nome)", "Column for the class: 3 (Turma)")
    assert (app.page.field, app.ticks()) == (None, {"A. Sá": True, "R. Reis": True, "Total: 2 Zé": False})
    app.tap("Change the columns", "Nome (1)", "Conhecido por (2)")
    app.send("group-0-2")
    assert app.page.groups[-2].notes == ("Ana", "Rui", "Zé")
    app.send("done")
    app.tap("Rui")
    app.send(Submit("5.º ano, turma dos mais crescidos, B"))
    assert roll(app.store) == of("5.º ano, turma dos mais crescidos, B", ["Ana", "Zé"])


def test_columns_can_be_lists_side_by_side_and_a_line_that_was_left_out_can_be_ticked(computer):
    (app := computer()).send(Clipboard("Tigres;Lobos\nAna Sá;Eva Luz\nRui Reis;Ivo Melo\nTotal Sá;"), "columns")
    app.tap("Lobos (2)", "Lists side by side", "Done", "Total Sá")
    app.send(Submit("X"))
    assert roll(app.store) == ["Ana Sá:Tigres", "Eva Luz:Lobos", "Ivo Melo:Lobos", "Rui Reis:Tigres", "Total Sá:X"]


def test_classes_are_picked_out_of_a_whole_school(computer):
    rows = (f"Ana {number};{year};{letter}" for year in range(1, 7) for letter in "ABCD" for number in range(25))
    (app := computer()).send(Clipboard("\n".join(["Nome;Ano;Turma", *rows])), Submit(""))
    assert (app.notice, app.page.heading) == ("Choose a class first.", "600 names were found. None is ticked.")
    app.tap("3 B (25)", "4 A (25)", "Ana 0")
    assert [(it.title, len(it.buttons)) for it in app.page.ticks] == [("3 B", 25), ("4 A", 25)]
    app.send(Submit(""))
    assert (app.notice, {it.group for it in pupils(app.store)}) == ("49 pupils were added.", {"3 B", "4 A"})


def test_a_workbook_is_added_and_whoever_only_tried_the_tutor_out_is_no_pupil(computer):
    (app := computer()).session.learner.record(RIGHT)
    app.send(File("escola.ods", (DATA / "workbooks" / "escola.ods").read_bytes()), Submit(""))
    assert roll(app.store) == ["Inês Gonçalves:5 A", "João Sá:4.º B", "Íñigo Muñoz:6 1", "Олена Коваль:4.º B"]


def test_next_years_list_asks_and_moves_the_pupils_with_their_progress(computer, tmp_path):
    app, other, wiped = computer().add(NAMES, "5A"), computer("other"), computer("wiped")
    Learner(app.store, who=(ana := who(app.store, "Ana Sá"))).record(RIGHT)
    choose_lessons(app.store, ["rook"], "5A")
    app.add(september := ["Sá, Ana", "Eva Maria Luz", "Ivo Melo", "Rui Reis", "Zé Novo"], "6A")
    assert (app.frame.header.title, app.page.ticks[0].title) == ("The same pupils?", "Now: 5A. In the list: 6A.")
    assert app.ticks() == dict.fromkeys(["Ana Sá", "Eva Luz, listed as Eva Maria Luz", "Ivo Melo", "Rui Reis"], True)
    app.tap("Rui Reis")
    app.send(Submit(""))
    assert app.notice == "2 pupils were added. 3 kept their progress, with the class and name in the list."
    after = sorted(["Rui Reis:5A", *of("6A", ["Ana Sá", *september[1:]])])
    assert (roll(app.store), who(app.store, "Ana Sá")) == (after, ana)
    export(app.store, file := tmp_path / "class.xadrez")
    wiped.add(september, "6A")  # Before it has heard of last year.
    for it in (app, other, wiped):
        merge(it.store, [file])
        assert (it.add(september, "6A").notice, roll(it.store)) == ("Nobody was added. 5 were already here.", after)
        assert it.store.summary(ana) == app.store.summary(ana) != app.store.summary(who(app.store, "Zé Novo"))


def test_a_namesake_is_told_by_their_classmates_or_else_by_the_teacher(computer):
    app = computer().add(["Ana Sá", "Leo Paz", "Zé Novo"], "5B").add(NAMES, "5A")
    assert app.ticks() == {"Ana Sá": False}
    app.send(Submit(""))
    app.add(NAMES, "6A")
    assert (app.ticks()["Ana Sá (2)"], app.ticks()["Ana Sá"]) == (True, False)
    app.tap("Ana Sá")
    assert (app.ticks()["Ana Sá (2)"], app.ticks()["Ana Sá"]) == (False, True)
    app.send(Submit(""))
    assert [it for it in roll(app.store) if "Ana" in it] == ["Ana Sá:5A", "Ana Sá:6A"]


def test_a_promoted_class_adds_nobody_under_either_name(computer):
    app = computer().add(NAMES, "5A")
    edit(app.store, who(app.store, "Ana Sá"), "Aninhas", 1)
    delete(app.store, who(app.store, "Rui Reis"))
    rename_class(app.store, "5A", "6A")
    before = roll(app.store)
    for group in ("6.º A", "5A", "6A"):
        assert app.add(NAMES, group).ticks()[f"Rui Reis · {group}"] is False
        app.send(Submit(""))
        assert (app.notice[:17], roll(app.store)) == ("Nobody was added.", before)


@pytest.mark.parametrize("last_year", ["promoted", "deleted", "still there"])
def test_a_new_child_may_have_the_name_of_one_in_last_years_class(computer, add, store, last_year):
    app, new = computer("window"), ["Ana Sá", "Leo Paz", "Zé Novo"]
    for it in (app.store, store):
        enrol(it, [Entry(name, "5A") for name in NAMES])
        if last_year == "promoted":
            rename_class(it, "5A", "6A")
        elif last_year == "deleted":
            delete(it, *it.pupils())
    after = sorted([*roll(store), *of("5A", new)])
    assert list(app.add(new, "5A").ticks().values()) == [False]
    app.tap(*["Ana Sá · 5A"] if last_year == "deleted" else [])
    app.send(Submit(""))
    assert (app.add(new, "5A").notice, roll(app.store)) == ("Nobody was added. 3 were already here.", after)
    flag, told = "--everyone" if last_year == "deleted" else "--new", add(new, "--class", "5A")
    assert (told.out[:8], flag in told.err, "Ana Sá · 5A" in told.err) == ("2 pupils", True, True)
    for _ in range(2):
        assert (add(new, "--class", "5A", flag).err, roll(store)) == ("", after)


@pytest.mark.parametrize("first", [[], ["--same"]])
def test_a_whole_school_moves_up_at_once(add, store, first):
    add(["Nome;Turma", *(f"{it};5A" for it in NAMES)])
    ana = who(store, "Ana Sá")
    choose_lessons(store, ["rook"], "5A")
    text = ["Nome;Turma", "Ana Sá;5A", "Leo Paz;5A", *(f"{it};6A" for it in NAMES)]
    for flags in (first, ["--same"], []):
        add(text, *flags)
    assert (roll(store), who(store, "Ana Sá", "6A")) == (sorted(["Ana Sá:5A", "Leo Paz:5A", *of("6A")]), ana)
    assert not first or chosen_for(store, "5A") == ()


def test_the_command_adds_as_it_did_names_the_matches_and_can_be_answered_afterwards(add, store):
    add(NAMES, "--class", "5A")
    ids, told = store.pupils(), add(NAMES, "--class", "6A")
    assert (told.out, "--same" in told.err) == ("4 pupils were added.\n", True)
    assert "  Eva Luz · 6A (here: Eva Luz · 5A)\n" in told.err
    Learner(store, who=who(store, "Ana Sá", "6A")).record(RIGHT)
    add(NAMES, "--class", "6A", "--same")
    assert (roll(store), store.pupils(), bool(store.summary(ids[0])[0])) == (of("6A"), ids, True)
    assert add(NAMES, "--class", "5B", "--new")[1:] == ("4 pupils were added.\n", "")
    told = add(NAMES, "--class", "7A", "--same")
    assert (told.out, "several pupils fit" in told.err) == ("Nobody was added.\n", True)


@pytest.mark.parametrize("group", ["5A", "6A"], ids=["left behind", "promoted"])
def test_a_list_loaded_before_last_years_pupils_came_joins_them_when_loaded_again(computer, tmp_path, group):
    old, wiped = computer("old").add(NAMES, "5A"), computer("wiped").add([*NAMES[1:], "Zé Novo"], "6A")
    Learner(old.store, who=(eva := who(old.store, "Eva Luz"))).record(RIGHT)
    move(old.store, old.store.pupils(), group)
    export(old.store, tmp_path / "old.xadrez")
    merge(wiped.store, [tmp_path / "old.xadrez"])
    wiped.add([*NAMES[1:], "Zé Novo"], "6A").send("all", Submit(""))
    assert roll(wiped.store) == [f"Ana Sá:{group}", *(f"{it}:6A" for it in (*NAMES[1:], "Zé Novo"))]
    assert wiped.store.summary(eva)[0]


def test_namesakes_who_were_said_to_be_others_are_not_asked_about_again(computer):
    app = computer().add(NAMES, "5A").add(NAMES, "6A")
    app.send("none", Submit(""))
    assert (app.add(NAMES, "6A").frame.name, len(pupils(app.store))) == ("teacher", 8)


def test_a_pupil_who_was_moved_by_hand_stays_moved(computer):
    app = computer().add(NAMES, "5A")
    move(app.store, [who(app.store, "Rui Reis")], "5B")
    app.add([*NAMES, "Zé Novo"], "5A").send(Submit(""))
    assert roll(app.store) == sorted(["Rui Reis:5B", *of("5A", [*NAMES[:3], "Zé Novo"])])


def test_the_command_names_its_columns_and_who_is_left_out_and_picks_classes(add, store):
    text = (DATA / "rosters" / "school-export.csv").read_text("cp1252")
    told = add(text, "--only", "3b", "--class", "X")
    for words in ("class: 4 (Unidad)", "have left:\n  Pablo Gil Rey · 3º A (line 4)\n  Sara", "--class was not used"):
        assert words in told.err
    assert roll(store) == ["Eva Soto Paz:3º B"]
    assert "These are the classes: 3º A, 3º B." in add(text, "--only", "4A").err


@pytest.mark.parametrize(
    ("then", "now"), [("", ""), ("4.º B", ""), ("5.º ano, turma dos m", "5.º ano, turma dos mais crescidos")]
)
@pytest.mark.parametrize("name", RELEASED)
def test_a_list_that_the_first_release_loaded_adds_nobody(tutor, store, name, then, now):
    before = as_released(store, name, then)
    told = tutor("class", "add", DATA / "rosters" / name, "--class", now, "--lang", "en")
    assert (told.out[:17], roll(store)) == ("Nobody was added.", before)


@pytest.mark.parametrize(("name", "now"), [("two-encodings.csv", "4B"), ("aluna-de.txt", ""), ("titles.txt", "")])
def test_nor_does_it_in_the_application_however_often(computer, name, now):
    as_released((app := computer()).store, name, "4B")
    ids = app.store.pupils()
    for _ in range(2):
        app.send(File(str(DATA / "rosters" / name)), Submit(now), Submit(""))
        assert (app.frame.name, app.store.pupils()) == ("teacher", ids)


def test_what_the_first_release_misread_or_missed_is_mended_on_request(computer):
    app = computer()
    as_released(app.store, "two-surnames.csv", "3A")
    as_released(app.store, "two-lists-side-by-side.csv", "")
    ids = app.store.pupils()
    for name in ("two-surnames.csv", "two-lists-side-by-side.csv"):
        app.send(File(str(DATA / "rosters" / name)), Submit(""), Submit(""))
    assert (app.store.pupils(), roll(app.store)[:2]) == (ids, ["Ana García López:3A", "Ana Pérez Ruiz:3A"])
    app.send(File(str(DATA / "rosters" / name)), Submit(""))
    app.tap("Eva Melo")
    app.send(Submit(""))
    assert app.notice == "One pupil was added. 2 were already here."


def test_in_the_terminal_a_class_may_be_called_by_a_number(computer):
    teacher = computer()
    teacher.send(Clipboard("\n".join(NAMES)))
    row = [it.label for it in teacher.page.numbered()].index("Eva Luz") + 1
    teacher.type("#99")
    assert "#99" in teacher.notice
    teacher.type(f"#{row}", "3")
    assert [(it.name, it.group) for it in pupils(teacher.store)] == [(it, "3") for it in NAMES if it != "Eva Luz"]


def test_in_the_terminal_a_number_ticks_if_no_class_is_asked_for_and_a_wrong_one_adds_nobody(computer):
    teacher = computer()
    teacher.send(Clipboard("Nome;Turma\nAna Sá;3\nEva Luz;3"))
    teacher.type(str(len(teacher.page.numbered())), "99")
    assert (teacher.ticks(), pupils(teacher.store)) == ({"Ana Sá": True, "Eva Luz": False}, [])
