"""Writing a file whole or not at all, and naming the true cause when the system refuses."""

import ast
import errno
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.records.enrolling import enrol
from tests.sources import nodes
from tests.support import DATA, RELEASE, REPOSITORY, english, linux_only, obey_permissions
from tutor.course.attempt import Attempt, Result
from tutor.files import locked, replacing, write
from tutor.records.exchange import export, merge
from tutor.records.learner import Learner
from tutor.records.pupils import Entry, pupils
from tutor.records.store import Store
from tutor.text import InputError

windows_only = pytest.mark.skipif(sys.platform != "win32", reason="Only Windows keeps others out of an open file.")
WRITERS = {
    "a.pdf": ("worksheet", "--diploma", "Ana", "--force", "-o"),
    "a.wav": ("say", "Torre", "-o"),
    "a.yaml": ("new", "--force"),
    "b.yaml": ("puzzles", "--piece", "rook", "--force", "-o"),
    "a.csv": ("class", "report", "--force", "-o"),
    "a.xadrez": ("class", "export"),
}
READERS = [("check",), ("import",), ("class", "add"), ("class", "merge")]


@pytest.fixture
def process(data_dir):
    def start(*arguments, **options):
        command = [sys.executable, "-m", "tutor", *arguments, "--lang", "en", "--data-dir", data_dir]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, cwd=REPOSITORY, encoding="utf-8", **pipes | options)

    return start


def ended(process):
    _, err = process.communicate()
    return process.returncode, err


def test_nothing_else_in_the_package_writes_or_renames_a_file():
    def writes(call):
        name, modes = getattr(call.func, "attr", ""), {getattr(it, "value", None) for it in call.args}
        return name in ("write_bytes", "write_text", "rename") or (
            name == "open" and modes & {"w", "x", "a", "wb", "xb", "ab"}
        )

    found = {
        path.relative_to(REPOSITORY / "tutor").as_posix()
        for path in (REPOSITORY / "tutor").rglob("*.py")
        for node in nodes(path)
        if isinstance(node, ast.Call) and writes(node)
    }
    # The others add to the log, to a temporary folder, to a sound in memory, and to a draft from `replacing`.
    others = "records/log.py", "authoring/importing/files.py", "cli/say.py", "authoring/manuscript.py"
    assert found == {"files.py", *others}


@linux_only
@pytest.mark.parametrize("name", WRITERS)
def test_a_write_that_fails_leaves_the_file_that_was_there(tutor, process, tmp_path, name):
    import resource

    (folder := tmp_path / "stick").mkdir()
    assert tutor(*WRITERS[name], folder / name).status == 0
    before = (folder / name).read_bytes()
    full = process(
        *WRITERS[name], folder / name, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (99, 99))
    )
    assert ended(full) == (1, f"{folder / name} cannot be saved. The disk is full. Make room, or use another disk.\n")
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == {name: before}


@pytest.mark.parametrize("name", WRITERS)
def test_a_place_that_cannot_take_a_file_is_explained(tutor, tmp_path, name):
    (tmp_path / "file").touch()
    (tmp_path / name).mkdir()
    places = {f"{'x' * 300}{name}": "too long", f"file/{name}": "should be a folder", name: "is a folder"}
    places |= {} if name == "a.yaml" else {f"gone/{name}": "folder does not exist"}
    places |= {f"who?{name}": "has a sign"} if sys.platform == "win32" else {}
    for place, cause in places.items():
        status, _, err = tutor(*WRITERS[name], tmp_path / place, "--lang", "en")
        assert (status > 0, cause in err, str(tmp_path / place) in err) == (True, True, True), err


@pytest.mark.parametrize("command", READERS)
def test_a_file_that_cannot_be_read_is_explained(tutor, tmp_path, command):
    for name, cause in {"x" * 300: "too long", "gone": "does not exist"}.items():
        status, _, err = tutor(*command, tmp_path / name, "--lang", "en")
        assert (status, cause in err, str(tmp_path / name) in err) == (1, True, True), err


def test_a_data_folder_with_too_long_a_name_is_explained(tmp_path):
    command = [sys.executable, "-m", "tutor", "class", "report", "--lang", "en", "--data-dir", tmp_path / ("x" * 300)]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert (ran.returncode, "too long" in ran.stderr) == (1, True)


@linux_only
@pytest.mark.parametrize(
    "command", [*READERS, ("--text", "--lessons"), ("worksheet", "--summary", "-o", "a.pdf", "--lessons")]
)
@pytest.mark.parametrize("inside", ["", "file"])
def test_a_folder_that_may_not_be_read_is_explained(process, tmp_path, command, inside):
    (folder := tmp_path / "closed").mkdir(0)
    status, err = ended(process(*command, folder / inside, preexec_fn=obey_permissions))
    folder.chmod(0o755)
    assert (status, "does not allow it" in err, str(folder) in err) == (1, True, True), err


@linux_only
def test_a_folder_of_lessons_that_may_not_be_read_is_told_and_the_course_goes_on(process, data_dir):
    (data_dir / "lessons").mkdir(0, parents=True)
    status, err = ended(process("--text", preexec_fn=obey_permissions))
    (data_dir / "lessons").chmod(0o755)
    assert (status, err.count("lessons cannot be opened. The system does not allow it")) == (0, 1)


@linux_only
def test_a_released_data_folder_that_is_read_only_is_still_reported_and_exported(process, data_dir, tmp_path):
    shutil.copytree(RELEASE / "folder", data_dir)
    data_dir.chmod(0o555)
    out, err = process("class", "report", preexec_fn=obey_permissions).communicate()
    exported = ended(process("class", "export", tmp_path / "a.xadrez", preexec_fn=obey_permissions))
    data_dir.chmod(0o755)
    assert ("Rui Peña" in out, err, exported) == (True, "", (0, ""))


@linux_only
@pytest.mark.parametrize(
    "command", [("puzzles", "--piece", "rook"), ("class", "report", "--csv"), ("--help",), ("--text",)]
)
def test_a_full_standard_output_is_explained(process, command):
    with Path("/dev/full").open("w") as full:
        status, err = ended(process(*command, stdout=full))
    assert (status, err) == (1, "The output cannot be written. The disk is full. Make room, or use another disk.\n")


def test_a_reader_that_stops_early_is_no_fault(process):
    with process("puzzles", "--piece", "rook", "--count", "5000") as puzzles:
        puzzles.stdout.readline()
        puzzles.stdout.close()
        assert (puzzles.stderr.read(), puzzles.wait()) == ("", 0)


@linux_only
@pytest.mark.parametrize(
    ("command", "ending"),
    [(("puzzles", "--piece", "rook", "--count", "5000"), (130, "Stopped before the end.\n")), (("--text",), (0, ""))],
)
def test_ctrl_c_fails_a_batch_command_and_only_leaves_the_tutor(process, command, ending):
    with process(*command, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as running:
        running.stdout.readline()
        running.send_signal(signal.SIGINT)
        assert ended(running) == ending


@contextmanager
def held(path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


def test_a_database_that_another_copy_holds_is_explained_and_what_was_learnt_meanwhile_is_saved(data_dir, monkeypatch):
    monkeypatch.setattr("tutor.records.database.LOCK_PATIENCE", 0.01)
    with closing(Store(data_dir)) as store:
        learner = Learner(store)
        with held(store.path):
            learner.record(Attempt("rook", "a", Result.SOLVED, 3))
            assert "another copy of the tutor" in english(learner.take_notice())
            with pytest.raises(InputError) as refusal:
                enrol(store, [Entry("Ana")])
            assert "another copy of the tutor" in english(refusal.value.text)
    with closing(Store(data_dir)) as store:
        assert (Learner(store).done("rook"), store.notice) == ({"a": 3}, None)


def test_a_start_on_a_database_that_is_held_shows_its_pupils_and_saves_on_closing(data_dir, monkeypatch):
    monkeypatch.setattr("tutor.records.database.LOCK_PATIENCE", 0.01)
    with closing(Store(data_dir)) as store:
        enrol(store, [Entry("Ana")])
    with held(store.path):
        store = Store(data_dir, hurried=True)
        Learner(store).record(Attempt("rook", "a", Result.SOLVED, 3))
        assert "another copy of the tutor" in english(store.notice)
    store.close()
    with closing(Store(data_dir)) as store:
        assert ([it.name for it in pupils(store)], Learner(store).done("rook")) == (["Ana"], {"a": 3})


@linux_only
def test_a_spare_copy_that_may_not_be_read_is_named_and_stops_nothing(tutor, process, data_dir):
    tutor("--text")
    (data_dir / "progress-copy.sqlite3").chmod(0)
    status, err = ended(process("class", "merge", RELEASE / "turma.xadrez", preexec_fn=obey_permissions))
    assert (status, "progress-copy.sqlite3 cannot be opened" in err) == (0, True)


@linux_only
def test_a_file_and_a_lock_of_another_user_in_a_shared_folder_stop_no_export(process, tmp_path):
    (file := Path(shutil.copy(RELEASE / "turma.xadrez", tmp_path))).chmod(0o464)  # Writable, but not by us.
    with locked(file):
        [lock] = tmp_path.glob(".*.lock")
    lock.touch(0o444)
    assert (ended(process("class", "export", file, preexec_fn=obey_permissions)), lock.exists()) == ((0, ""), False)


@pytest.mark.parametrize("action", [("report",), ("export", "a.xadrez"), ("merge", RELEASE / "turma.xadrez")])
def test_a_command_on_a_database_that_is_held_is_explained(tutor, data_dir, monkeypatch, action):
    monkeypatch.setattr("tutor.records.database.LOCK_PATIENCE", 0.01)
    tutor("--text")
    monkeypatch.chdir(data_dir)
    with held(data_dir / "progress.sqlite3"):
        status, out, err = tutor("class", *action, "--lang", "en")
    assert (status, out, err.count("another copy of the tutor"), Path("a.xadrez").exists()) == (1, "", 1, False)


@windows_only
def test_a_file_that_another_program_has_open_is_explained(tutor, tmp_path):
    import _winapi

    (path := tmp_path / "a.csv").write_bytes(b"Ana\n")
    handle = _winapi.CreateFile(str(path), _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0)
    errors = [tutor(*command, path, "--lang", "en").err for command in (WRITERS["a.csv"], ("class", "add"))]
    _winapi.CloseHandle(handle)
    assert (["Another program" in err for err in errors], path.read_bytes()) == ([True, True], b"Ana\n")


EXPORT = """import sys
from pathlib import Path
from tutor.records import exchange
from tests.records.enrolling import enrol
from tutor.records.pupils import Entry
from tutor.records.store import Store
store, digest = Store(Path(sys.argv[1])), exchange.digest
def slowly(db):
    print("writing", flush=True)
    input()
    return digest(db)
exchange.digest = slowly
enrol(store, [Entry("Ana")])
exchange.export(store, Path(sys.argv[2]))"""


@pytest.fixture
def exporting(tmp_path):
    """Another computer, stopped halfway through saving to the stick's file until it is sent a line."""
    (file := tmp_path / "stick" / "turma.xadrez").parent.mkdir()
    command = [sys.executable, "-c", EXPORT, tmp_path / "other", file]
    with subprocess.Popen(command, cwd=REPOSITORY, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        assert other.stdout.readline().strip() == b"writing"
        yield other, file
        other.kill()


def test_two_exports_to_one_file_at_once_are_both_kept(exporting, data_dir):
    other, file = exporting
    with closing(Store(data_dir)) as store, closing(Store(data_dir / "wiped")) as wiped:
        enrol(store, [Entry("Rui")])
        (ours := threading.Thread(target=export, args=(store, file))).start()
        ours.join(0.5)
        other.communicate(b"\n")
        ours.join()
        merge(wiped, [file])
        assert ([it.name for it in pupils(wiped)], list(file.parent.iterdir())) == (["Ana", "Rui"], [file])


def test_what_a_killed_export_leaves_is_swept_up_but_not_what_a_living_one_needs(exporting):
    other, file = exporting
    write(pdf := file.with_name("a.pdf"), b"one")
    assert len(list(file.parent.glob(".*"))) == 2
    other.kill()
    other.wait()
    old, anothers = (file.with_name(f".{digit * 32}.tmp") for digit in "01")
    for path, data in {old: (RELEASE / "turma.xadrez").read_bytes(), anothers: b"Not ours"}.items():
        path.write_bytes(data)
        os.utime(path, (time.time() - 3600,) * 2)
    write(pdf, b"two")
    assert set(file.parent.iterdir()) == {pdf, anothers}


def test_many_writers_take_turns(tmp_path):
    def count():
        for _ in range(10):
            with replacing(path) as draft:
                draft.write_bytes(path.read_bytes() + b".")

    write(path := tmp_path / "count", b"")
    for thread in (threads := [threading.Thread(target=count) for _ in range(4)]):
        thread.start()
    for thread in threads:
        thread.join()
    assert (len(path.read_bytes()), list(tmp_path.iterdir())) == (40, [path])


def test_a_writer_that_never_ends_is_not_waited_for_for_ever(tmp_path, monkeypatch):
    monkeypatch.setattr("tutor.files.PATIENCE", 0.01)
    with locked(tmp_path / "A.PDF"), pytest.raises(InputError) as refusal:
        write(tmp_path / "a.pdf", b"")
    assert "Another program" in english(refusal.value.text)


@linux_only
def test_a_disk_without_locks_a_link_and_a_device_are_written_too(tmp_path, monkeypatch):
    def unsupported(*_):
        raise OSError(errno.ENOLCK, "")

    monkeypatch.setattr("fcntl.flock", unsupported)
    (link := tmp_path / "link").symlink_to(tmp_path / "file")
    for path in (link, Path(os.devnull)):
        write(path, b"data")
    assert ((tmp_path / "file").read_bytes(), link.is_symlink(), len(list(tmp_path.iterdir()))) == (b"data", True, 2)


def test_wildcards_are_expanded_where_the_shell_has_not(tutor, tmp_path):
    (folder := tmp_path / "[5A]").mkdir()
    for name in ("a.xadrez", "b.xadrez"):
        shutil.copy(RELEASE / "turma.xadrez", folder / name)
    shutil.copy(DATA / "study.pgn", folder)
    assert "New pupils: 4" in tutor("class", "merge", folder / "*.xadrez", "--lang", "en").out
    assert "Lessons: 3" in tutor("check", RELEASE / "lessons/new-*.yaml", "--lang", "en").out
    assert tutor("import", folder / "*.pgn").status == 0
    assert "several files" in tutor("import", folder / "?.xadrez", "--lang", "en").err
    assert "*.yml: This file or folder does not exist" in tutor("check", folder / "*.yml", "--lang", "en").err


@pytest.mark.parametrize(
    "command", [("puzzles", "--piece", "pawn", "--seed", 1), ("class", "report"), ("class", "report", "--csv")]
)
def test_o_writes_what_would_be_printed_and_replaces_nothing_unasked(tutor, tmp_path, command):
    tutor("class", "merge", RELEASE / "turma.xadrez")
    path, printed = tmp_path / "saída.txt", tutor(*command).out
    assert tutor(*command, "-o", path)[:2] == (0, "")
    assert path.read_bytes().decode().splitlines() == printed.splitlines()
    assert [tutor(*command, "-o", path, *force).status for force in ((), ("--force",))] == [1, 0]


def test_a_report_that_is_named_csv_is_one(tutor, tmp_path):
    tutor("class", "report", "-o", tmp_path / "a.CSV")
    assert (tmp_path / "a.CSV").read_bytes().startswith(b"\xef\xbb\xbfNome;Turma;")
