"""The built folder as a school gets it: moved to an awkward path, and run with an empty environment."""

import json
import os
import re
import shutil
import subprocess
import sys
import wave
from array import array
from contextlib import closing

import pytest

from tests.support import REPOSITORY
from tests.typist import lines_for
from tests.window.test_real_display import display, switch_language  # noqa: F401
from tutor.authoring.course import read_course
from tutor.language.language import Language
from tutor.language.locales import LOCALES, SOURCE
from tutor.records.learner import Learner
from tutor.records.store import FILE_NAME, Store

pytestmark = pytest.mark.bundle

BUILT = REPOSITORY / "dist" / "aprende-xadrez"
CODES = (*LOCALES, SOURCE)
WINDOWS = sys.platform == "win32"
CONSOLE, WINDOWED = ("tutor.exe", "Aprende Xadrez.exe") if WINDOWS else ("tutor", "tutor")
# Windows starts nothing without SYSTEMROOT.
EMPTY = {"PATH": ""} | ({"SYSTEMROOT": os.environ["SYSTEMROOT"]} if WINDOWS else {})


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    assert BUILT.is_dir(), "Build it first: python .build/bundle.py"
    target = tmp_path_factory.mktemp("bundle") / "Pen da Conceição" / "3.º año"
    return shutil.copytree(BUILT, target, symlinks=True, ignore=lambda at, _: ["data"] if at == str(BUILT) else [])


@pytest.fixture
def stick(copy):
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
        assert store.best(store.learner())["rook"]


def test_another_data_folder_may_be_named(run, stick, tmp_path):
    run("--text", "--data-dir", "Turma do João")
    assert (tmp_path / "Turma do João" / FILE_NAME).exists()
    assert not (stick / "data").exists()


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


def test_it_holds_the_licences_and_no_link_that_a_stick_would_lose(stick):
    names = {path.name.split("-")[0] for path in (stick / "licences").iterdir()}
    assert names >= {"GPL", "NOTICE.txt", "Python", "babel", "chess", "fontpkg", "fpdf2", "pygame", "pyyaml"}
    assert [path for path in stick.rglob("*") if path.is_symlink()] == []


def test_the_pupils_executable_opens_and_stays_open_on_an_invisible_display(stick):
    invisible = EMPTY | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen([stick / WINDOWED], env=invisible, stdin=subprocess.DEVNULL) as tutor:
        try:
            with pytest.raises(subprocess.TimeoutExpired):
                tutor.wait(10)
        finally:
            tutor.kill()
    assert ((stick / "data" / FILE_NAME).exists(), (stick / "data" / "error.log").exists()) == (True, False)


@pytest.mark.skipif(sys.platform != "linux", reason="Xvfb and xdotool drive only an X11 window")
def test_a_click_in_the_real_window_is_saved_beside_the_executable(stick, display):  # noqa: F811
    screen = EMPTY | {name: display[name] for name in ("DISPLAY", "SDL_VIDEO_WINDOW_POS")}
    switch_language([stick / WINDOWED], screen, display)
    with closing(Store(stick / "data")) as store:
        assert Learner(store).language == "es"
