"""One script of intents, given to the window as clicks and keys, and to the terminal as lines."""

import io
import re
import sqlite3
from contextlib import closing

import pygame

from tests.app.headless import Headless, application, as_intent, solutions
from tests.gate import fix_gate
from tutor.app.intents import Clipboard, Go, MovePiece, PlacePiece, Press, Submit, TouchSquare, Typed
from tutor.app.pages import Finale
from tutor.records.database import FILE_NAME
from tutor.records.pupils import pupils
from tutor.terminal.terminal import Terminal


def rehearse(app):
    """Each step is sent as it is given, so that the next can look at where it has led."""
    yield from (Press("settings"), Press("theme-dark"), Go.BACK, Press("lesson-knight"))
    for solution in solutions("knight"):
        if isinstance(app.page, Finale):
            yield Press("next")
        if app.page.mode == "tap":  # A miss, and then the right squares, on one line.
            yield Typed(" ".join(["a8", *(as_intent(it).square for it in solution)]))
        elif app.page.mode == "move":
            yield from (Press("hint"), Typed(f"{min(app.page.grips)} h8"), Press("restart"))
        yield from (*map(as_intent, solution), Press("next"))
    yield from (Press("map"), Press("to-es"), Press("tab-practice"), Press("practice-castling"), Press("skip"))
    while not isinstance(app.page, Finale):
        yield from (*map(as_intent, app.puzzle.solution()), Press("next"))
    yield from (Go.BACK, Press("tab-play"), Press("game-chess"), Press("begin"))
    yield from (MovePiece("e2", "e4"), MovePiece("a1", "a5"), MovePiece("g1", "f3"), Go.BACK)
    yield from (Press("settings"), Press("teachers"), Submit("729"), Press("list"), Clipboard("Ana Sá\nRui Peña"))
    yield from (Submit("5A"), Press("today"), Press("lesson-pawn"), Go.BACK, Press("pupils"))
    ana = Press(f"pupil-{pupils(app.session.learner.store)[1].id}")
    yield from (ana, Press("edit"), Press("color-7"), Submit("Rosa"), Go.BACK, Go.BACK, Go.BACK, ana)
    yield from (Press("continue"), *map(as_intent, solutions("pawn")[0]), Press("next"))


def by_events(driver, intent, monkeypatch):
    if driver.window.notice:
        driver.key(pygame.K_ESCAPE)
    match intent:
        case Press(name):
            driver.press(name)
        case MovePiece(origin, target):
            driver.drag(driver.point(origin), driver.point(target))
        case PlacePiece(piece, square):
            driver.drag(driver.painter.tray[piece].center, driver.point(square))
        case TouchSquare(square):
            driver.tap(square)
        case Typed(text):
            driver.type(text)
        case Submit(text):
            driver.keys(*[pygame.K_BACKSPACE] * 20)
            driver.type(text)
        case Clipboard(text):
            monkeypatch.setattr("tutor.window.window.clipboard_text", lambda: text)
            driver.press("paste")
        case Go.BACK:
            driver.press("back")
    while getattr(driver.frame.page, "pending", False):
        driver.wait(1)


def as_lines(intent):
    match intent:
        case Press("color-7"):
            return ["14"]  # Only by its number, since a pupil may be called what a colour is.
        case MovePiece(origin, target):
            return [origin, target]
        case PlacePiece("N" | "n", square):
            return [f"C{square}"]
        case Clipboard(text):
            return ["paste", *text.splitlines(), "."]
    return ["menu" if intent is Go.BACK else intent[0]]


def records(folder):
    """In the order in which they happened, with the random ids numbered."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        rows, ids = db.execute("SELECT learner, kind, name, body FROM events ORDER BY time, counter").fetchall(), {}
    return [re.sub("[0-9a-f]{16,32}", lambda it: str(ids.setdefault(it[0], len(ids))), " ".join(row)) for row in rows]


def test_they_leave_the_same_records(window, tmp_path, monkeypatch):
    monkeypatch.setattr("tutor.app.activities.new_seed", lambda: 5)
    fix_gate(monkeypatch)
    with closing(Headless(tmp_path / "rehearsal", "pt")) as app:
        script = [(intent, app.send(intent))[0] for intent in rehearse(app)]

    driver = window(folder="window")
    for intent in script:
        by_events(driver, intent, monkeypatch)
    window(folder="another")  # Which closes the first.

    lines = [line for intent in script for line in as_lines(intent)]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines) + "\n"))
    with closing((app := application(tmp_path / "terminal", "pt")).session.learner.store):
        Terminal(app).run()

    kept = records(tmp_path / "window")
    assert sorted(kept) == sorted(records(tmp_path / "terminal")) == sorted(records(tmp_path / "rehearsal"))
    for part in ("wrong-shape", '"lesson":"castling"', "game/chess", '"Rosa"', '["pawn"]', '"dark"', '"lesson":"pawn"'):
        assert any(part in row for row in kept), part
