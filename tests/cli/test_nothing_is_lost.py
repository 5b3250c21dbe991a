"""The command on real files, in bad circumstances."""

import io
import multiprocessing
import os
import random
import re
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from tests.support import DATA, lesson_text, linux_only, obey_permissions
from tests.terminal.typist import lines_for
from tutor.authoring.course import read_course
from tutor.cli.main import main
from tutor.records.database import COPY_NAME, FILE_NAME
from tutor.records.learner import Learner
from tutor.records.store import Store
from tutor.records.summaries import replay

COURSE = read_course()


def command(folder, lesson):
    return [sys.executable, "-m", "tutor", "--text", "--lang", "en", "--lesson", lesson, "--data-dir", folder]


def learn_apart(folder, lesson="rook", typed=None, prefix=(), **options):
    lines = "\n".join(lines_for(lesson, "en") if typed is None else typed) + "\n"
    run = [*prefix, *command(folder, lesson)]
    return subprocess.run(run, input=lines, capture_output=True, encoding="utf-8", check=True, **options)


@pytest.fixture
def data_dir(tmp_path):
    return tmp_path


@pytest.fixture
def learn(tutor):
    """Where a process of its own would show no more."""

    def run(lesson="rook", typed=None):
        lines = lines_for(lesson, "en") if typed is None else typed
        ran = tutor("--text", "--lang", "en", "--lesson", lesson, typed=lines)
        assert ran.status == 0
        return ran

    return run


def solved(folder, lesson="rook"):
    with closing(Store(folder)) as store:
        assert store.notice is None
        return sum(stars > 0 for stars in Learner(store).done(lesson).values())


def successes(output):
    return len(re.findall(r"^>> .* \*\*\*$", output, re.MULTILINE))


def _learn_until_killed(folder, lines, pipe):
    with os.fdopen(pipe.fileno(), "w", encoding="utf-8", buffering=1, closefd=False) as sys.stdout:
        sys.stdin = io.StringIO(lines)
        main(command(str(folder), "rook")[3:])


@pytest.mark.slow
@linux_only
def test_killed_at_200_random_moments_every_success_that_was_shown_is_kept(tmp_path):
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.cli.warm", __name__])
    chance, lines, shown = random.Random(1), "\n".join(lines_for("rook", "en")), []
    for number in range(200):
        folder, wanted = tmp_path / str(number), chance.randrange(len(COURSE.lessons["rook"].exercises))
        reading, writing = context.Pipe(duplex=False)
        child = context.Process(target=_learn_until_killed, args=(folder, lines, writing))
        with writing:
            child.start()
        with reading, os.fdopen(reading.fileno(), encoding="utf-8", errors="replace", closefd=False) as output:
            seen = 0
            while seen < wanted and (line := output.readline()):
                seen += successes(line)
            time.sleep(chance.uniform(0, 0.01))
            child.kill()
            child.join()
            shown.append(seen + successes(output.read()))
        assert shown[-1] <= solved(folder) <= shown[-1] + 1
        with closing(sqlite3.connect(folder / FILE_NAME)) as db:
            assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    assert len(set(shown)) >= 8


def test_two_copies_on_one_folder_keep_each_other_s_progress(tmp_path):
    lessons = ("rook", "bishop")
    copies = [
        subprocess.Popen(command(tmp_path, it), stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) for it in lessons
    ]
    for copy, lesson in zip(copies, lessons, strict=True):
        copy.stdin.write(("\n".join(lines_for(lesson, "en")) + "\n").encode())
    for copy in copies:
        copy.stdin.close()
    assert [copy.wait() for copy in copies] == [0, 0]
    assert [solved(tmp_path, it) for it in lessons] == [len(COURSE.lessons[it].exercises) for it in lessons]


def _fill_the_disk():
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))


@linux_only
@pytest.mark.parametrize("trouble", [obey_permissions, _fill_the_disk])
def test_a_folder_that_is_read_only_or_full_is_told_once_and_keeps_what_it_had(learn, tmp_path, trouble):
    learn("bishop")
    before = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    for path in (*tmp_path.iterdir(), tmp_path) if trouble is obey_permissions else ():
        path.chmod(0o555)
    ran = learn_apart(tmp_path, preexec_fn=trouble)
    tmp_path.chmod(0o755)
    assert successes(ran.stdout) == len(COURSE.lessons["rook"].exercises)
    cause = "does not allow it" if trouble is obey_permissions else "disk is full"
    assert (ran.stderr.count("\n"), "cannot be saved" in ran.stderr, cause in ran.stderr) == (1, True, True)
    assert {name: (tmp_path / name).read_bytes() for name in before} == before


@pytest.mark.parametrize("damage", [lambda data: data[:5000], lambda data: b"", lambda data: b"\0" * len(data)])
def test_a_damaged_file_is_set_aside_and_the_last_good_copy_takes_its_place(learn, tmp_path, damage):
    learn()
    damaged = damage((tmp_path / FILE_NAME).read_bytes())
    (tmp_path / FILE_NAME).write_bytes(damaged)
    assert "its spare copy is in use" in learn("bishop", typed=[""]).err
    assert (tmp_path / "progress-damaged-1.sqlite3").read_bytes() == damaged
    assert solved(tmp_path) == len(COURSE.lessons["rook"].exercises)


def test_a_damaged_copy_is_not_used(learn, tmp_path):
    learn()
    for name in (FILE_NAME, COPY_NAME):
        (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:4000])
    assert "A new one was started" in learn(typed=[""]).err
    assert solved(tmp_path) == 0


def test_a_file_from_a_newer_version_is_not_touched(learn, tmp_path):
    learn()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.execute("PRAGMA user_version = 99")
    before = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert "newer version" in learn("bishop").err
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_clock_that_jumps_back_loses_no_progress_and_no_choice(learn, tmp_path):
    learn(typed=[*lines_for("rook", "en"), "es"])
    past = "import sys, time; time.time = lambda: 1e8; from tutor.cli.main import main; main(sys.argv[4:])"
    learn_apart(tmp_path, "bishop", [*lines_for("bishop", "en"), "pt_BR"], prefix=(sys.executable, "-c", past))
    with closing(Store(tmp_path)) as store:
        learner = Learner(store)
        store.write(replay)
        assert (learner.language, Learner(store).standings) == ("pt_BR", learner.standings)
    assert solved(tmp_path) == len(COURSE.lessons["rook"].exercises)
    assert solved(tmp_path, "bishop") == len(COURSE.lessons["bishop"].exercises)


def test_a_lesson_that_is_edited_or_removed_keeps_its_progress(learn, tmp_path):
    path = tmp_path / "lessons/mine.yaml"
    path.parent.mkdir()
    first, second = "white: Ra1 | goal: stars | stars: a5", "white: Bc1 | goal: stars | stars: e3"
    path.write_text(lesson_text(first, second), encoding="utf-8")
    learn("mine", ["a5"])
    path.unlink()
    assert "step 1 of" in learn(typed=["menu", ""]).out
    path.write_text(lesson_text(f"say: Reworded. | {first}", "white: Nb1 | goal: stars | stars: c3"), encoding="utf-8")
    assert "step 2 of 2" in learn("mine", [""]).out
    assert solved(tmp_path, "own/mine") == 1


@linux_only
def test_a_home_folder_with_spaces_and_accents(tmp_path):
    home = tmp_path / "Conceição Núñez #1 100%"
    names = {name: value for name, value in os.environ.items() if name != "XDG_DATA_HOME"} | {"HOME": str(home)}
    for typed, shown in (("3\nmenu\n", "Aprende Ajedrez"), ("", "Aprende Ajedrez")):
        ran = subprocess.run(
            [sys.executable, "-m", "tutor", "--text"], input=typed, env=names, capture_output=True, text=True
        )
        assert (shown in ran.stdout, ran.stderr) == (True, "")
    assert (home / ".local/share/aprende-xadrez" / FILE_NAME).exists()


def test_a_file_of_format_1_opens_whole(tmp_path):
    """The fixture is never made again: every later version must open it as it is."""
    shutil.copy(DATA / "progress-format-1.sqlite3", tmp_path / FILE_NAME)
    for rebuilt in (False, True):
        with closing(Store(tmp_path)) as store:
            if rebuilt:
                store.write(replay)
            learner = Learner(store)
            assert (store.notice, learner.language, learner.varieties[0]) == (None, "es", "pt_BR")
            assert (learner.preferences.theme, learner.has_met("stars")) == ("dark", True)
            assert learner.done("rook") == {"straight-lines": 0, "file-then-rank": 2}
            assert (learner.standings["pin"].recent, learner.standings["knight"].level) == ("0", 2)
            assert learner.game("chess")["moves"] == "e2e4 e7e5"
            assert learner.next_lesson(COURSE).id == "rook"
