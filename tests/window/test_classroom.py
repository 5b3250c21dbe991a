"""The teacher's screens and "who are you?", by mouse and by keyboard."""

import itertools
import subprocess
import sys
import threading
from contextlib import closing
from functools import partial
from pathlib import Path

import pygame
import pytest

from tests.app.walk import LONG
from tests.records.enrolling import enrol
from tests.support import RELEASE, REPOSITORY
from tests.window.driver import down, pressed, up
from tutor.app.who import parts
from tutor.cli import desk
from tutor.cli.desk import open_in_viewer
from tutor.course.attempt import Attempt, Result
from tutor.headway import counted
from tutor.records.exchange import export, merge
from tutor.records.pupils import Entry, pupils
from tutor.records.store import Store
from tutor.text import msg


@pytest.fixture(autouse=True)
def stick(tmp_path, monkeypatch):
    """The only place besides the data folder."""
    (folder := tmp_path / "PEN").mkdir()
    monkeypatch.setattr("tutor.cli.desk.sticks", lambda: [folder])
    for name in ("desktop", "documents", "downloads"):
        monkeypatch.setattr(f"platformdirs.user_{name}_path", lambda: tmp_path / "missing")
    return folder


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    monkeypatch.setattr("tutor.cli.desk.open_in_viewer", (paths := []).append)
    return paths


@pytest.fixture
def window(window):
    return partial(window, desk=desk)


def write(driver, text):
    for letter in text:
        driver.key(ord(letter.lower()), text=letter)


def press(driver, *names):
    for name in names:
        if driver.window.notice:
            driver.key(pygame.K_ESCAPE)
        driver.press(name)


def teach(driver):
    press(driver, "settings", "teachers")
    press(driver, *(f"digit-{digit}" for digit in driver.gate_answer), "enter")
    assert driver.frame.name == "teacher"
    return driver


def card(driver, name):
    return next(f"pupil-{it.id}" for it in pupils(driver.store) if it.name == name)


def names(driver):
    return [it.name for it in pupils(driver.store)]


def drop(driver, path):
    driver.send(pygame.event.Event(pygame.DROPFILE, file=str(path)))


def with_class(window, *args, **options):
    driver = window(*args, **options)
    enrol(driver.store, [Entry(LONG, "5A"), Entry("Íñigo", "5A"), *(Entry(f"Rui {n}", "5B") for n in range(12))])
    return teach(driver)


def test_a_wrong_answer_keeps_the_gate_shut(window):
    press(driver := window(), "settings", "teachers", "enter")
    write(driver, "5")
    driver.key(pygame.K_RETURN)
    assert driver.frame.name == "gate"
    write(driver, driver.gate_answer)
    driver.key(pygame.K_RETURN)
    driver.key(pygame.K_ESCAPE)
    assert driver.frame.name == "home"
    assert (driver.session.learner.id, driver.control("switch")) == (driver.learner.id, None)


def test_a_second_learner_brings_the_question_and_each_keeps_their_own(window):
    driver = window()
    driver.learner.record(Attempt("rook", "a", Result.SOLVED, 3))
    press(teach(driver), "add", "save")
    assert driver.says(msg("Type a name first."))
    write(driver, "Inês Sáx")
    driver.key(pygame.K_BACKSPACE)
    press(driver, "piece-2", "color-4", "save", "back")
    assert [(it.name, parts(it.picture)) for it in pupils(driver.store)] == [("", (0, 0)), ("Inês Sá", (2, 4))]
    write(driver, "i")
    driver.key(pygame.K_RETURN)
    assert "Inês Sá" in driver.text
    press(driver, "to-es", "settings", "theme-dark", "back", "switch")
    assert driver.frame.name == "who"
    for name, own in (("", ("pt", "light", {"a": 3})), ("Inês Sá", ("es", "dark", {}))):
        press(driver, card(driver, name))
        assert (
            driver.session.language.code,
            driver.frame.preferences.theme,
            driver.session.learner.done("rook"),
        ) == own
        press(driver, "switch")


def test_a_list_is_pasted_dropped_or_picked_and_shown_before_it_is_added(window, stick, monkeypatch):
    monkeypatch.setattr("tutor.window.window.clipboard_text", lambda: "Ana Sá\nRui Peña")
    (file := stick / "5A.csv").write_text("Nome;Apelido\nAna;Sá\nJoão;Sá\n", "cp1252")
    (driver := teach(window())).key(pygame.K_v, pygame.KMOD_CTRL)
    assert ("Rui Peña" in driver.text, names(driver)) == (True, [])
    press(driver, "save", "list", f"file-{file}", "save")
    assert names(driver) == ["Ana Sá", "João Sá", "Rui Peña"]
    drop(driver, file)
    write(driver, "5 B")
    driver.key(pygame.K_RETURN)
    assert driver.frame.name == "same_pupils"
    driver.key(pygame.K_RETURN)
    assert [it.group for it in pupils(driver.store)].count("5 B") == 2
    assert driver.frame.name == "teacher"


def test_deleting_asks_twice_and_a_double_click_does_not_answer_twice(window):
    driver = with_class(window)
    press(driver, "pupils", card(driver, "Íñigo"), "delete")
    for point in [driver.control("yes").rect.center] * 2:
        driver.click(point)
    driver.key(pygame.K_RETURN)
    assert "Íñigo" in names(driver)
    press(driver, "yes", "yes")
    assert "Íñigo" not in (*names(driver), *driver.text.split("\n"))
    press(driver, card(driver, "Rui 0"), "join", card(driver, "Rui 1"), "yes", "edit")
    write(driver, "7")
    press(driver, "save")
    assert names(driver)[1:3] == ["Rui 07", "Rui 10"]


def test_a_stick_carries_the_class_and_the_days_lessons_to_a_wiped_computer(window, stick, tmp_path):
    (stick / "turma.xadrez").write_text("Damaged")
    driver = with_class(window)
    press(driver, "today", "lesson-castling", "lesson-pawn", "lesson-pawn", "back", "export", f"place-{stick}")
    assert "turma-2.xadrez" in driver.text
    with closing(Store(tmp_path / "other")) as other:
        enrol(other, [Entry("Eva")])
        export(other, stick / "other.xadrez")
    press(driver := window(folder="wiped"), "alone")
    teach(driver)
    press(driver, "merge", f"all-{stick}")
    assert ("turma.xadrez" in driver.text, names(driver)) == (True, [])
    press(driver, f"file-{stick / 'turma-2.xadrez'}")
    drop(driver, stick / "other.xadrez")
    press(driver, "back", card(driver, "Eva"), "continue")
    assert driver.view.title == driver.session.library.course.lessons["castling"].title


def test_what_is_printed_or_exported_is_saved_named_and_opened(window, stick, opened):
    driver = window()
    enrol(driver.store, [Entry("Inês / Sá"), Entry("Rui")])
    driver.store.record_exam(who := pupils(driver.store)[0].id, 24, 24, 1e9)
    press(teach(driver), "csv", f"place-{stick}", "print", "source", "practice-knight", "sheets-different")
    for name in ("worksheets", "summary", f"diploma-{who}", f"diploma-{who}"):
        press(driver, name, f"place-{stick}")
        assert str(opened[-1]) in driver.window.notice
    assert [path.read_bytes()[:4] for path in opened] == ["\ufeffN".encode(), *[b"%PDF"] * 4]
    assert [path.name for path in opened[3:]] == ["diploma-Inês-Sá.pdf", "diploma-Inês-Sá-2.pdf"]


@pytest.mark.parametrize("locale", ["pt", "pt_BR", "es"])
def test_a_damaged_class_file_is_rescued_only_when_the_teacher_says_so(window, stick, tmp_path, locale):
    with closing(Store(tmp_path / "other")) as other:
        merge(other, [RELEASE / "turma.xadrez"])
        export(other, file := stick / "turma.xadrez")
    file.write_bytes(damaged := b"\0" + file.read_bytes()[1:])
    driver = teach(window(locale, text="largest"))
    press(driver, "merge", f"file-{file}", "cancel")
    assert names(driver) == []
    press(driver, f"file-{file}", "rescue")
    assert (len(names(driver)), driver.frame.name == "teacher", file.read_bytes()) == (4, True, damaged)


def test_what_is_pressed_during_slow_work_does_not_reach_the_page_after_it(window, stick, monkeypatch):
    press(driver := with_class(window), "export")
    go_on = threading.Event()
    monkeypatch.setattr("tutor.app.classroom.files.export", lambda *_: go_on.wait(30))
    place = driver.control(f"place-{stick}").rect.center
    driver.window.turn([down(place), up(place), *pressed(pygame.K_ESCAPE) * 3, down(place), up(place)])
    go_on.set()
    driver.send()
    assert (driver.frame.name, "turma.xadrez" in driver.window.notice) == ("teacher", True)


def test_the_window_shows_how_far_slow_work_has_come(window, stick, monkeypatch):
    def export(*_):
        for number in counted(range(4), msg("Saving the records…")):
            if number == 2:
                halfway.set()
                go_on.wait(30)

    press(driver := with_class(window), "export")
    halfway, go_on = threading.Event(), threading.Event()
    monkeypatch.setattr("tutor.app.classroom.files.export", export)
    monkeypatch.setattr("tutor.headway.monotonic", itertools.count().__next__)
    place = driver.control(f"place-{stick}").rect.center
    driver.window.turn([down(place), up(place)])
    while not halfway.wait(0.001):
        driver.window.turn([])
    driver.window.turn([])
    shown = [text for text, _ in driver.window.canvas.texts]
    go_on.set()
    driver.send()
    assert "A guardar os registos… 3 de 4" in shown
    assert not any("A guardar" in text for text, _ in driver.window.canvas.texts)


def test_a_stick_that_has_been_pulled_out_is_told(window, stick):
    press(driver := with_class(window), "export")
    stick.rmdir()
    press(driver, f"place-{stick}")
    assert driver.window.notice and driver.says(
        msg("Its folder does not exist. Check the name, or plug the USB stick in again.")
    )


@pytest.mark.filterwarnings("error")
def test_a_missing_viewer_raises_nothing(monkeypatch):
    def missing(*args, **options):
        asked.append(args)
        raise FileNotFoundError

    asked = []
    monkeypatch.setattr("subprocess.call", missing)
    monkeypatch.setattr("os.startfile", missing, raising=False)
    monkeypatch.setattr("threading.Thread.start", lambda thread: thread.run())
    open_in_viewer(Path("a.pdf"))
    assert len(asked) == 1


def imported_by_the_first_frame(folder, *arguments):
    code = """import sys, pygame
pygame.display.flip = lambda: (print(*sys.modules), sys.exit())
from tutor.cli.main import main
main()"""
    command = [sys.executable, "-c", code, "--lang", "pt", "--data-dir", folder, *arguments]
    return set(subprocess.run(command, cwd=REPOSITORY, capture_output=True, text=True, check=True).stdout.split())


def test_a_lone_learner_starts_with_none_of_it_and_a_pupil_with_little(tmp_path):
    alone = imported_by_the_first_frame(tmp_path)
    with closing(Store(tmp_path)) as store:
        enrol(store, [Entry("Ana"), Entry("Rui")])
    pupil = {"records.pupils", "app.who"}
    parser = {"cli.arguments", "cli.commands", "paper", "paper.sizes"}  # Only a start with arguments needs it.
    for arguments, more in (((), {*pupil, "window.pages.cards"}), (("--learner", "Ana"), pupil | parser)):
        found = imported_by_the_first_frame(tmp_path, *arguments) - alone
        assert {name for name in found if name.startswith(("tutor", "chess"))} == {f"tutor.{it}" for it in more}
