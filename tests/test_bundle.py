"""The built folder as a school gets it: moved to an awkward path, and run with an empty environment."""

import json
import os
import re
import shutil
import subprocess
import sys
import wave
import zipfile
from array import array
from contextlib import closing
from functools import partial

import pytest

from tests.support import REPOSITORY
from tests.terminal.typist import lines_for
from tests.window.desktops import Desktop, until
from tutor.authoring.course import read_course
from tutor.language.language import Language
from tutor.languages import LOCALES, SOURCE
from tutor.records.database import FILE_NAME
from tutor.records.learner import Learner
from tutor.records.store import Store, remembered_language

pytestmark = pytest.mark.bundle

BUILT = REPOSITORY / "dist" / "aprende-xadrez"
CODES = (*LOCALES, SOURCE)
WINDOWS = sys.platform == "win32"
MAC = sys.platform == "darwin"
UNIX = "Aprende Xadrez.app/Contents/MacOS/tutor" if MAC else "tutor"
CONSOLE, WINDOWED = ("tutor.exe", "Aprende Xadrez.exe") if WINDOWS else (UNIX, UNIX)
# Windows starts nothing without SYSTEMROOT.
EMPTY = {"PATH": ""} | ({"SYSTEMROOT": os.environ["SYSTEMROOT"]} if WINDOWS else {})


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    assert BUILT.is_dir(), "Build it first: python .build/bundle.py"
    target = tmp_path_factory.mktemp("bundle") / "Pen da Conceição" / "3.º año"
    return shutil.copytree(BUILT, target, symlinks=True, ignore=lambda at, _: ["data"] if at == str(BUILT) else [])


@pytest.fixture
def stick(copy):
    if MAC:  # An .app that is not on a stick keeps its data beside it only if the folder is there.
        (copy / "data").mkdir()
    yield copy
    if (copy / "data").is_dir():
        shutil.rmtree(copy / "data")
    (copy / "data").unlink(missing_ok=True)


@pytest.fixture
def run(stick, tmp_path):
    def run(*arguments, typed=()):
        lines = "".join(f"{line}\n" for line in typed)
        command = [stick / CONSOLE, *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=EMPTY, input=lines, capture_output=True, encoding="utf-8")
        log = stick / "data" / "error.log"
        assert done.returncode == 0, log.read_text(encoding="utf-8") if log.exists() else done.stderr
        assert "Warning" not in done.stderr
        return done

    return run


@pytest.mark.parametrize("code", CODES)
def test_a_lesson_runs_to_its_end_and_is_saved_beside_the_executable(run, stick, tmp_path, code):
    done = run("--text", "--lesson", "rook", "--lang", code, typed=lines_for("rook", code))
    assert f"== {Language(code).plain(read_course().lessons['rook'].title)}" in done.stdout
    assert [line for line in done.stdout.splitlines() if line.startswith("== ")][-1].endswith("***")
    assert (done.stderr, list(tmp_path.iterdir())) == ("", [])
    with closing(Store(stick / "data")) as store:
        assert store.summary(store.learner()).best["rook"]


def test_another_data_folder_may_be_named(run, stick, tmp_path):
    run("--text", "--data-dir", "Turma do João")
    assert (tmp_path / "Turma do João" / FILE_NAME).exists()
    assert not (stick / "data" / FILE_NAME).exists()


@pytest.mark.skipif(MAC, reason="An .app would use the user's own folder instead.")
def test_where_nothing_can_be_saved_it_says_so_once_and_goes_on(run, stick):
    (stick / "data").touch()  # A file, which not even root can use as a folder.
    done = run("--text", "--lesson", "rook", "--lang", "en", typed=lines_for("rook", "en"))
    assert done.stderr.count(f"cannot be saved in {stick / 'data'}") == 1
    assert "***" in done.stdout


def test_the_whole_course_is_there_and_is_proved(run):
    proved = {json.loads(line)["lesson"] for line in run("check", "--json").stdout.splitlines()}
    assert proved >= set(read_course().lessons)


def test_puzzles_make_a_lesson_that_passes_the_check(run, tmp_path):
    lesson = run("puzzles", "--piece", "pawn", "--count", "3", "--seed", "1", "--lang", "pt").stdout
    (tmp_path / "peões.yaml").write_text(lesson, encoding="utf-8")
    assert len(run("check", "peões.yaml", "--json").stdout.splitlines()) == 3


@pytest.mark.parametrize("game", [(), ("pawn-war",)])
def test_the_computer_answers_a_move(run, game):
    done = run("play", *game, "--level", "2", "--plain", "--lang", "en", typed=["e2e4"])
    assert re.search(r"The black \w+ goes from", done.stdout)


@pytest.mark.parametrize("code", CODES)
def test_the_voice_speaks(run, tmp_path, code):
    run("say", "Torre, e4.", "-o", "olá.wav", "--lang", code)
    with wave.open(str(tmp_path / "olá.wav")) as sound:
        assert max(array("h", sound.readframes(sound.getnframes()))) > 5000


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("what", [("--lesson", "castling"), ("--diploma", "Inês Muñoz")])
def test_a_pdf_is_made_with_its_font(run, tmp_path, what, code):
    run("worksheet", *what, "-o", "lição.pdf", "--lang", code)
    pdf = (tmp_path / "lição.pdf").read_bytes()
    assert (pdf[:5], b"Atkinson" in pdf, b"/FontFile2" in pdf) == (b"%PDF-", True, True)


def test_a_workbook_is_read(run, stick):
    run("class", "add", REPOSITORY / "tests" / "data" / "workbooks" / "escola.xlsx")
    with closing(Store(stick / "data")) as store:
        assert len(store.pupils()) == 4


def test_it_holds_the_licences_and_no_link_that_a_stick_would_lose(stick):
    names = {path.name.split("-")[0] for path in (stick / "licences").iterdir()}
    assert names >= {"GPL", "NOTICE.txt", "Python", "babel", "chess", "fontpkg", "fpdf2", "pygame", "pyyaml"}
    assert [path for path in stick.rglob("*") if path.is_symlink() and not MAC] == []


def test_the_zip_holds_the_folder_and_lets_it_run():
    archive = max(BUILT.parent.glob("*.zip"), key=lambda it: it.stat().st_mtime)
    with zipfile.ZipFile(archive) as zipped:
        assert (zipped.testzip(), WINDOWS or zipped.getinfo(f"{BUILT.name}/{CONSOLE}").external_attr >> 16 & 1) == (
            None,
            1,
        )
        assert f"{BUILT.name}/{WINDOWED}" in zipped.namelist()


@pytest.mark.skipif(not MAC, reason="The other systems' windows are also worked, below.")
def test_the_app_opens_a_window(stick):
    """Without one it would go on in the terminal, and end with its input."""
    with subprocess.Popen([stick / WINDOWED], env=EMPTY, stdin=subprocess.DEVNULL) as tutor:
        try:
            with pytest.raises(subprocess.TimeoutExpired):
                tutor.wait(15)
        finally:
            tutor.terminate()
    assert (tutor.returncode, (stick / "data" / FILE_NAME).exists(), (stick / "data" / "error.log").exists()) == (
        0,
        True,
        False,
    )


def windows_titled(title):
    import ctypes

    until(lambda: ctypes.windll.user32.FindWindowW(None, title))
    return partial(ctypes.windll.user32.PostMessageW, ctypes.windll.user32.FindWindowW(None, title))


@pytest.mark.skipif(not WINDOWS, reason="It sends the messages of Windows.")
def test_a_key_in_the_pupils_window_is_saved_beside_the_executable(stick):
    close, key_down, f4 = 0x10, 0x100, (0x73, 0x3E0001)
    with subprocess.Popen([stick / WINDOWED, "--lang", "pt"], env=EMPTY) as tutor:
        try:
            windows_titled("Aprende Xadrez")(key_down, *f4)
            windows_titled("Aprende Ajedrez")(close, 0, 0)
            assert tutor.wait(60) == 0
        finally:
            tutor.kill()
    with closing(Store(stick / "data")) as store:
        assert Learner(store).language == "es"


@pytest.mark.skipif(not WINDOWS, reason="It sends the messages of Windows.")
def test_the_pupils_executable_shows_a_failure_in_a_box(stick):
    detached = {"env": EMPTY | {"SDL_VIDEODRIVER": "absent"}, "creationflags": subprocess.DETACHED_PROCESS}
    with subprocess.Popen([stick / WINDOWED], **detached) as tutor:
        try:
            assert windows_titled("Aprende Xadrez · Aprende Ajedrez")(0, 0, 0)
        finally:
            tutor.kill()


@pytest.mark.skipif(sys.platform != "linux", reason="Xvfb, Weston and xdotool are for Linux.")
@pytest.mark.parametrize("kind", ["x11", "wayland"])
def test_a_key_in_the_real_window_is_saved_beside_the_executable(stick, tmp_path, kind):
    with closing(Desktop(kind, tmp_path)) as desktop:
        desktop.start("--lang", "pt", "--lesson", "rook", program=[stick / WINDOWED], bare=True)
        desktop.xdotool("key", "F4")
        until(lambda: remembered_language(stick / "data") == "es")
