"""The real window on real desktops, with a real pointer and a Portuguese keyboard."""

import os
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from functools import partial

import pygame
import pytest

from tests.support import lesson_text
from tests.window.desktops import WINE, Desktop, until
from tutor.records.database import FILE_NAME, connect
from tutor.records.store import remembered_language
from tutor.window.drawing.theme import Color

X11, WAYLAND, WINDOWS = (
    pytest.param(kind, marks=mark)
    for kind, mark in (("x11", pytest.mark.xvfb), ("wayland", pytest.mark.weston), ("wine", pytest.mark.wine))
)
TILDE = 51  # The code of that dead key.
LESSON = lesson_text(
    "white: Ta1 | goal: stars | stars: a5",
    "white: Ta1 | say: Anda na diagonal? | goal: choice | options: [no, não] | answer: não",
    language="pt",
)


@pytest.fixture
def desktop(tmp_path, data_dir):
    """Opens the lesson on a desktop of that kind."""
    (data_dir / "lessons").mkdir(parents=True)
    (data_dir / "lessons/mine.yaml").write_text(LESSON, encoding="utf-8")
    with ExitStack() as stack:

        def open_desktop(kind, *screen, prepare=lambda _: None):
            prepare(desktop := stack.enter_context(closing(Desktop(kind, tmp_path, *screen))))
            desktop.start("--lang", "pt", "--lesson", "mine", "--data-dir", data_dir)
            return desktop

        yield open_desktop


def counted(folder, rows="best WHERE stars > 0"):
    # A copy, since Wine's locks are not those of Linux. It may be caught in the middle of a write.
    (copy := folder.parent / "seen.sqlite3").write_bytes((folder / FILE_NAME).read_bytes())
    with suppress(sqlite3.DatabaseError), closing(connect(copy)) as db:
        return db.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]


@pytest.mark.parametrize("kind", [X11, WAYLAND, WINDOWS])
def test_a_lesson_is_shown_and_answered_by_the_pointer_and_through_a_dead_key(desktop, data_dir, kind):
    screen = desktop(kind)
    board = screen.board()
    for rank in (1, 5):
        screen.xdotool("mousemove", board.x + board.width // 16, board.bottom - board.height * (2 * rank - 1) // 16)
        screen.xdotool("sleep", 0.2, "click", 1)
    until(lambda: counted(data_dir) == 1)
    # Only a part of the window was presented for the praise. The rest is still there.
    until(lambda: screen.area_of(Color.ACTION_GROUND) is not None and screen.board() == board)
    screen.xdotool("key", "--delay", 100, "Return", "n", TILDE, "a", "o", "Return")
    until(lambda: counted(data_dir) == 2)
    screen.xdotool("key", "F4")
    until(lambda: remembered_language(data_dir) == "es")
    assert not (data_dir / "error.log").exists()


@pytest.mark.parametrize("kind", [X11, WINDOWS])
def test_on_a_small_laptop_the_window_and_its_title_keep_clear_of_the_taskbar(desktop, kind):
    page = desktop(kind, (1366, 768), 48).area_of(Color.PAGE)
    top = page.top + 31 * (kind == "x11")  # There the title bar, which Xvfb lacks, would push it down.
    assert (page.size, top >= 31, top + page.height <= 720) == ((1280, 680), True, True)


def scale(desktop, percent):
    code = rf"""import winreg
with winreg.CreateKey(winreg.HKEY_CURRENT_USER, r"Control Panel\Desktop") as key:
    winreg.SetValueEx(key, "LogPixels", 0, winreg.REG_DWORD, {96 * percent // 100})"""
    desktop.run(WINE, "-c", code)
    desktop.run("env", f"WINEPREFIX={WINE.parent.parent}/.wine/prefix", "wineserver", "-w")


@pytest.mark.wine
def test_the_window_grows_with_the_scaling_of_windows_and_full_screen_is_the_monitors_size(desktop):
    screen = desktop("wine", (2200, 1200), prepare=lambda it: scale(it, 150))
    try:
        assert screen.area_of(Color.PAGE).size == (1920, 1080)
        for size in ((2200, 1200), (1920, 1080)):
            screen.xdotool("key", "F11")
            until(lambda size=size: (screen.area_of(Color.PAGE) or pygame.Rect(0, 0, 0, 0)).size == size)
    finally:
        screen.stop_wine()
        scale(screen, 100)


@pytest.mark.weston
def test_on_wayland_the_window_outlives_going_full_screen_and_back(desktop, data_dir):
    def chosen(language, x):
        """pygame makes the window anew, and a click may come in between."""
        screen.xdotool("mousemove", x, 30, "click", 1, "sleep", 0.3, "mousemove", x, 31)
        return remembered_language(data_dir) == language and screen.board()

    screen = desktop("wayland")
    for count, (language, x) in enumerate((("es", 1205), ("pt", 1090)), 1):
        screen.xdotool("key", "F11")
        until(lambda count=count: counted(data_dir, "events WHERE name = 'fullscreen'") == count)
        until(partial(chosen, language, x))
    assert not (data_dir / "error.log").exists()


@pytest.mark.xvfb
def test_with_no_desktop_the_message_has_the_cause_from_each_driver(data_dir):
    names = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "WAYLAND_", "DISPLAY"))}
    command = [sys.executable, "-m", "tutor", "--lang", "es", "--data-dir", data_dir]
    ran = subprocess.run(command, env=names, input="", capture_output=True, encoding="utf-8", check=True)
    assert "SDL, dice: x11 not available; wayland not available" in ran.stderr


FRAMES = """import sys, pygame
flip = pygame.display.flip
def note(areas=None):
    flip()
    print(pygame.display.get_driver(), pygame.display.get_caption()[0], flush=True)
    is_spanish = "Ajedrez" in pygame.display.get_caption()[0]
    pygame.event.post(pygame.event.Event(pygame.QUIT if is_spanish else pygame.KEYDOWN, key=pygame.K_F4, mod=0))
pygame.display.flip = pygame.display.update = note
from tutor.cli.main import main
sys.exit(main())"""


@pytest.mark.display
def test_this_desktop_shows_the_window(data_dir):
    names = {name: value for name, value in os.environ.items() if name != "SDL_VIDEODRIVER"}
    command = [sys.executable, "-c", FRAMES, "--lang", "pt", "--data-dir", data_dir]
    ran = subprocess.run(command, env=names, input="", capture_output=True, text=True, check=True, timeout=90)
    drivers = {"win32": ["windows"], "darwin": ["cocoa"]}.get(sys.platform, ["x11", "wayland"])
    assert {f"{it} Aprende Ajedrez" for it in drivers} & set(ran.stdout.splitlines()), ran.stderr


SLEEPER = """import threading
from tutor.window.system.display import open_display, pygame
from tutor.window.system.sdl import wait_for_event
open_display()
threading.Timer(1, pygame.event.post, [pygame.event.Event(pygame.QUIT)]).start()
turns = 0
while not any(it.type == pygame.QUIT for it in pygame.event.get()):
    wait_for_event(3600, nap=0.001)
    turns += 1
print(turns)"""


@pytest.mark.parametrize("kind", [X11, WINDOWS])
def test_a_window_at_rest_sleeps_until_an_event_comes(tmp_path, kind):
    with closing(Desktop(kind, tmp_path)) as screen:
        said = screen.run("timeout", "90", WINE if kind == "wine" else sys.executable, "-c", SLEEPER)
    assert 1 <= int(said.split()[-1]) < 10
