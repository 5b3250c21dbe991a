import ctypes
import gc
import io
import os
import sys
import tempfile
from contextlib import suppress
from functools import cache
from typing import NamedTuple

import pytest

from tutor.authoring import lessons
from tutor.cli.main import main
from tutor.resources import LESSONS

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3
_MEMORY, _ROOM = "/dev/shm", 2 * 10**9
_read, _read_once = lessons.read_lesson, cache(lessons.read_lesson)


def _read_lesson(path, data=None):
    """The course is read once. Its steps are values, and what the solver has found for one is kept with it."""
    return _read_once(path) if data is None and path.parent == LESSONS else _read(path, data)


lessons.read_lesson = _read_lesson


def pytest_configure():
    # Every saved answer waits for the disk. So the files are in memory, where that has room and may hold programs.
    if sys.platform == "linux" and "TMPDIR" not in os.environ and os.access(_MEMORY, os.W_OK):
        found = os.statvfs(_MEMORY)
        if found.f_bavail * found.f_frsize > _ROOM and not found.f_flag & os.ST_NOEXEC:
            os.environ["TMPDIR"] = tempfile.tempdir = _MEMORY


def pytest_collection_finish():
    gc.freeze()  # The modules and the tests stay to the end, so the collector need not look through them again.
    if sys.platform == "linux":
        # The window has glibc give every large block back at once. The tests open a thousand, and would wait for that.
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).mallopt(_MMAP_THRESHOLD, 2**25)
            ctypes.CDLL(None).mallopt(_TRIM_THRESHOLD, 2**28)


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def words(self):
        """The output as one line, wherever it was wrapped."""
        return " ".join(self.out.split())


@pytest.fixture(autouse=True)
def no_speech_service(monkeypatch):
    """The tutor leaves alone a Speech Dispatcher that is on the network, so the tests make no sound through one."""
    monkeypatch.setenv("SPEECHD_ADDRESS", "inet_socket")


@pytest.fixture(autouse=True, scope="session")
def no_system_fonts():
    """So that every computer draws the same. The fixtures of `tests.fonts` give a test some."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tutor.fonts.finder.font_folders", list)
        yield


@pytest.fixture(autouse=True)
def no_real_class(monkeypatch):
    """One on the tester's own stick or share would be offered on the first screen."""
    for places in ("sticks", "shares", "beside_the_program"):
        monkeypatch.setattr(f"tutor.cli.desk.{places}", list)


@pytest.fixture
def data_dir(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def tutor(data_dir, capsys, monkeypatch):
    """Runs the command line in this process, on a European Portuguese system, with ``typed`` as its input."""
    monkeypatch.setenv("LANGUAGE", "pt_PT")
    monkeypatch.setenv("COLUMNS", "80")

    def run(*arguments, typed=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        try:
            status = main([*map(str, arguments), "--data-dir", str(data_dir)])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return Ran(status, out if out.startswith("\ufeff") else out.replace(os.linesep, "\n"), err)

    return run
