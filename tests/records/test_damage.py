"""Seeded cuts and bit flips in progress files and class files: none is silent, loses a sound event or is passed on."""

import random
import shutil
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from tests.records.enrolling import enrol
from tests.support import EXHAUSTIVE, RELEASE, english
from tutor.authoring.course import read_course
from tutor.course.attempt import Attempt, Mistake, Result
from tutor.language.language import Language
from tutor.records.checking import State, examine
from tutor.records.database import COPY_NAME, FILE_NAME, SUMMARIES
from tutor.records.exchange import BadFileError, DamagedError, export, merge
from tutor.records.learner import Learner
from tutor.records.pupils import Entry, delete, pupils
from tutor.records.report import report
from tutor.records.store import Store, remembered_language

COURSE = read_course()
NOON = 1_800_014_400
RIGHT = Attempt("rook", "new", Result.SOLVED, 3)
STUBBORN = Attempt("pin", "long", Result.LEFT, mistakes=(Mistake("pinned", "pin"),) * 400)  # It fills two pages.
SEEDS = range(3 if EXHAUSTIVE else 1)
EACH = 60


def events(path):
    if not path.exists():
        return set()
    with closing(sqlite3.connect(path)) as db:
        return set(db.execute("SELECT * FROM events"))


def seen(store):
    """All that anyone is shown."""
    tables = [sorted(store.rows(f"SELECT * FROM {table}")) for table in SUMMARIES]
    return tables, pupils(store), store.today(), report(store, COURSE).as_csv(Language("en"))


def damages(data, seed):
    """Each with the bytes that it touches. A third of the flips go to headers and the schema, which are few bytes."""
    chance = random.Random(seed)
    for number in range(EACH):
        if number % 4 == 0:
            end = chance.choice((chance.randrange(len(data)), len(data) - chance.randrange(1, 4000)))
            yield data[:end], range(end, len(data))
            continue
        places = chance.randrange(100), chance.randrange(0, len(data), 4096) + chance.randrange(16)
        at = chance.choice((*places, chance.randrange(2900, 4096), *(chance.randrange(len(data)) for _ in range(6))))
        yield data[:at] + bytes([data[at] ^ 1 << chance.randrange(8)]) + data[at + 1 :], range(at, at + 1)


def untouched(among, data, touched):
    """Found by their text, and with room for the numbers in and around it, so that no decoder is taken on trust."""

    def is_clear(event):
        key, body = "".join(event[:4]).encode(), event[6].encode()
        starts = data.find(key), data.rfind(key)  # SQLite may leave a stale twin behind.
        size = len(key) + 16 + len(body) + 6
        return len(body) < 800 and all(touched.stop <= at - 16 or at + size <= touched.start for at in starts)

    return set(filter(is_clear, among))


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """``closed`` was shut properly. ``killed`` has a further lesson, which its copy lacks. ``small`` has little."""
    root, patch = tmp_path_factory.mktemp("school"), pytest.MonkeyPatch()
    patch.setattr("os.urandom", random.Random(0).randbytes)  # So that the files are the same at each run.
    patch.setattr("time.time", lambda: NOON + 0.25)
    shutil.copytree(RELEASE / "folder", root / "closed")
    with closing(Store(root / "closed")) as store:
        Learner(store, lambda: NOON, who=pupils(store)[0].id).record(STUBBORN)
        export(store, root / "class.xadrez")
    shutil.copytree(root / "closed", root / "open")
    with closing(Store(root / "open")) as store:
        enrol(store, [Entry("Eva Luz")])
        for number, pupil in enumerate(pupils(store) * 8):
            Learner(store, lambda: NOON, who=pupil.id).record(RIGHT._replace(step=f"step-{number}"))
        shutil.copytree(root / "open", root / "killed")
    shutil.copytree(root / "killed", root / "uncopied", ignore=lambda *_: [COPY_NAME])
    shutil.copytree(RELEASE / "folder", root / "released")
    with closing(Store(root / "small")) as store:
        Learner(store, lambda: NOON).record(RIGHT)
    patch.undo()
    return root


@pytest.fixture
def spoilt(school, tmp_path):
    def spoil(which, name=FILE_NAME, data=None):
        shutil.rmtree(folder := tmp_path / "spoilt", ignore_errors=True)
        shutil.copytree(school / which, folder, ignore=lambda *_: ["lessons"])
        if data is not None:
            (folder / name).write_bytes(data)
        return folder

    return spoil


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("which", "name"),
    [
        ("closed", FILE_NAME),
        ("closed", COPY_NAME),
        ("killed", FILE_NAME),
        ("uncopied", FILE_NAME),
        ("released", FILE_NAME),
    ],
)
def test_damage_in_a_data_folder(school, spoilt, tmp_path, which, name, seed):
    data, whole = (school / which / name).read_bytes(), events(school / which / FILE_NAME)
    other = school / which / ({FILE_NAME, COPY_NAME} - {name}).pop()
    spare, told = events(other), 0
    with closing(Store(spoilt(which))) as store:
        shown = seen(store)
    for damaged, touched in damages(data, f"{which}{name}{seed}"):
        folder = spoilt(which, name, damaged)
        remembered_language(folder)
        with closing(Store(folder)) as store:
            if store.trouble and which != "closed" and touched.start in range(60, 64):
                # Unless it was closed properly, a file whose format's number has grown looks like a newer one.
                assert ("newer version" in english(store.notice), (folder / name).read_bytes()) == (True, damaged)
                continue
            assert store.trouble is None, touched
            assert store.notice is not None or seen(store) == shown, touched
            told += store.notice is not None
            now = seen(store)
            (stick := tmp_path / "stick.xadrez").unlink(missing_ok=True)
            export(store, stick)
        kept = events(folder / FILE_NAME)
        assert kept >= spare | untouched(whole, data, touched), touched
        assert len(whole - kept) <= len(touched), touched
        assert {it[2] for it in (kept | events(stick) | events(folder / COPY_NAME)) - whole} <= {"learner"}, touched
        assert kept != whole or now == shown, touched
        with closing(Store(folder)) as store:
            assert (store.notice, seen(store), examine(stick)) == (None, now, State.SEALED), touched
    assert told > EACH // 3


@pytest.mark.parametrize("seed", SEEDS)
def test_damage_in_a_class_file(school, spoilt, tmp_path, seed):
    data, whole = (school / "class.xadrez").read_bytes(), events(school / "class.xadrez")
    stick, wiped, refused = tmp_path / "stick.xadrez", tmp_path / "wiped", 0
    with closing(Store(spoilt("closed"))) as source:
        for damaged, touched in damages(data, seed):
            stick.write_bytes(damaged)
            shutil.rmtree(wiped, ignore_errors=True)
            with closing(Store(wiped)) as store:
                try:
                    merge(store, [stick])
                except BadFileError:
                    refused += 1
                    assert store.rows("SELECT * FROM events") == [], touched
                    with pytest.raises(BadFileError):
                        export(source, stick)
                    assert stick.read_bytes() == damaged
                    if sound := untouched(whole, data, touched):
                        assert merge(store, [stick], rescue=True).remarks, touched
                else:
                    sound = whole
                kept = set(store.rows("SELECT * FROM events"))
            assert kept >= sound and len(whole - kept) <= len(touched), touched
            assert {it[2] for it in kept - whole} <= {"learner"}, touched
    assert refused > EACH // 3


@pytest.mark.parametrize("seed", SEEDS)
def test_damage_in_a_released_class_file_is_refused_or_harmless(tmp_path, seed):
    stick, whole = tmp_path / "stick.xadrez", events(RELEASE / "turma.xadrez")
    for number, (damaged, touched) in enumerate(damages((RELEASE / "turma.xadrez").read_bytes(), seed)):
        stick.write_bytes(damaged)
        with closing(Store(tmp_path / str(number))) as store:
            try:
                merge(store, [stick])
                expected = whole
            except BadFileError:
                expected = set()
            assert set(store.rows("SELECT * FROM events")) == expected, touched


@pytest.mark.slow
def test_every_bit_of_the_header(school, spoilt):
    data, whole = (school / "small" / FILE_NAME).read_bytes(), events(school / "small" / FILE_NAME)
    for bit in range(800):
        damaged = bytearray(data)
        damaged[bit // 8] ^= 1 << bit % 8
        with closing(Store(folder := spoilt("small", FILE_NAME, damaged))) as store:
            store.record(store.learner(), RIGHT, NOON)
            assert store.trouble is None, bit
        assert events(folder / FILE_NAME) > whole, bit


def test_a_long_event_is_saved_from_a_file_with_no_header_and_no_copy(school, spoilt):
    data = (school / "uncopied" / FILE_NAME).read_bytes()
    Store(folder := spoilt("uncopied", FILE_NAME, bytes(4096) + data[4096:])).close()
    assert events(folder / FILE_NAME) == events(school / "uncopied" / FILE_NAME)
    assert max(len(it[6]) for it in events(folder / FILE_NAME)) > 4096


def older(path):
    path.write_bytes((RELEASE / "folder" / FILE_NAME).read_bytes())


def anothers(path):
    with closing(Store(path.parent / "other")) as store:
        Learner(store).record(RIGHT)
    shutil.copy(store.path, path)


@pytest.mark.parametrize("lose", [lambda path: path.unlink(), lambda path: path.write_bytes(b"S"), older, anothers])
def test_a_copy_is_never_replaced_by_one_that_lacks_its_events(school, spoilt, lose):
    lose((folder := spoilt("closed")) / FILE_NAME)
    with closing(Store(folder)) as store:
        assert "spare copy" in english(store.notice)
        store.record(store.pupils()[0], RIGHT, NOON)
    assert events(folder / COPY_NAME) == events(folder / FILE_NAME) > events(school / "closed" / COPY_NAME)


def test_a_copy_that_gains_events_while_the_tutor_runs_is_not_replaced_on_closing(school, spoilt):
    with closing(Store(folder := spoilt("closed"))) as store:
        store.record(store.pupils()[0], RIGHT, NOON)
        shutil.copy(school / "killed" / FILE_NAME, folder / COPY_NAME)
    Store(folder).close()
    assert events(folder / FILE_NAME) > events(school / "killed" / FILE_NAME)


def test_a_deleted_pupil_does_not_come_back_from_a_stale_copy(school, spoilt):
    with closing(Store(folder := spoilt("closed"))) as store:
        delete(store, pupils(store)[0].id)
    assert b"Bego" not in (folder / COPY_NAME).read_bytes()
    shutil.copy(school / "closed" / COPY_NAME, folder)
    (folder / FILE_NAME).write_bytes(b"\0" + (folder / FILE_NAME).read_bytes()[1:])
    with closing(Store(folder)) as store:
        assert [it.name for it in pupils(store)] == ["Inês Sá", "Inês Sá Couto", "Rui Peña"]
    assert b"Bego" not in (folder / FILE_NAME).read_bytes()


def rename_in_place(path):
    with path.open("r+b") as file:
        data = file.read().replace(b'"Rui Pe', b'"Rua Pe')
        file.seek(0)
        file.write(data)


def test_damage_that_comes_while_the_tutor_runs_is_neither_exported_nor_copied(school, spoilt, tmp_path):
    with closing(Store(folder := spoilt("closed"))) as store:
        rename_in_place(store.path)
        export(store, tmp_path / "stick.xadrez")
        assert "was damaged" in english(store.notice)
        store.record(store.pupils()[0], RIGHT, NOON)
        rename_in_place(store.path)
    assert events(tmp_path / "stick.xadrez") == events(school / "class.xadrez")
    assert events(folder / COPY_NAME) == events(school / "closed" / COPY_NAME)
    with closing(Store(folder)) as store:
        assert ("was damaged" in english(store.notice), pupils(store)[-1].name) == (True, "Rui Peña")
        assert store.summary(store.pupils()[0]).best["rook"]["new"] == 3


@pytest.mark.skipif("sys.platform == 'win32'", reason="Windows deletes no file that is open.")
@pytest.mark.parametrize("later", [0, 1])
def test_a_file_that_is_deleted_while_the_tutor_runs_loses_nothing(data_dir, later):
    with closing(Store(data_dir)) as store:
        (learner := Learner(store)).record(RIGHT)
        store.path.unlink()
        for _ in range(later):
            learner.record(RIGHT._replace(step="later"))
    with closing(Store(data_dir)) as store:
        assert len(Learner(store).done("rook")) == 1 + later


def test_a_large_file_is_checked_after_a_hurried_start_and_its_learners_summaries_at_once(spoilt, monkeypatch):
    monkeypatch.setattr("tutor.records.connection._LARGE", 1)
    rename_in_place((folder := spoilt("closed")) / FILE_NAME)
    with closing(Store(folder, hurried=True)) as store:
        assert store.notice is None
        store.check()
        assert ("was damaged" in english(store.notice), (rui := pupils(store)[-1]).name) == (True, "Rui Peña")
    (folder / FILE_NAME).write_bytes((folder / FILE_NAME).read_bytes().replace(b'["1111111111"', b'{"1111111111"'))
    with closing(Store(folder, hurried=True)) as store:
        assert (Learner(store, who=rui.id).standings["rook"].mastery, "was damaged" in english(store.notice)) == (
            1,
            True,
        )


@pytest.mark.parametrize("seed", SEEDS)
def test_no_damage_stops_a_hurried_start(school, spoilt, monkeypatch, seed):
    monkeypatch.setattr("tutor.records.connection._LARGE", 1)
    data, whole = (school / "closed" / FILE_NAME).read_bytes(), events(school / "closed" / FILE_NAME)
    for damaged, touched in damages(data, f"hurried{seed}"):
        with closing(Store(folder := spoilt("closed", FILE_NAME, damaged), hurried=True)) as store:
            for who in (None, *(it.id for it in pupils(store))):
                Learner(store, who=who)
            store.check()
            assert store.trouble is None, touched
        assert events(folder / FILE_NAME) == whole, touched


@pytest.mark.skipif("sys.platform == 'win32'", reason="Windows replaces no file that is open.")
@pytest.mark.parametrize("name", [FILE_NAME, COPY_NAME])
def test_two_copies_keep_each_attempt_once_when_one_of_them_mends(spoilt, name):
    with closing(Store(folder := spoilt("closed"))) as first:
        first.record(who := first.pupils()[0], RIGHT, NOON)
        (folder / name).write_bytes((folder / name).read_bytes().replace(b'"Rui Pe', b'"Rua Pe'))
        with closing(Store(folder)) as second:
            mended = second.path.stat().st_ino
            for store in (first, second) * 3:
                store.record(who, RIGHT, NOON)
            assert (second.path.stat().st_ino, first.trouble, second.trouble) == (mended, None, None)
    assert sum('"step":"new"' in it[6] for it in events(folder / FILE_NAME)) == 7


def test_damage_to_a_large_file_in_use_is_noticed_although_no_copy_is_due(spoilt, monkeypatch):
    monkeypatch.setattr("tutor.records.connection.Connection._is_copy_due", False)
    with closing(Store(folder := spoilt("closed"))) as store:
        store.record(store.pupils()[0], RIGHT, NOON)
        rename_in_place(store.path)
    with closing(Store(folder)) as store:
        assert pupils(store)[-1].name == "Rui Peña"


@pytest.mark.parametrize("arguments", [("--plain",), ("--text", "--learner", "Nobody"), ("class", "merge", "gone")])
def test_a_repair_is_told_however_soon_the_tutor_ends(tutor, school, data_dir, arguments):
    shutil.copytree(school / "closed", data_dir)
    (data_dir / FILE_NAME).write_bytes(b"S")
    assert tutor(*arguments, "--lang", "en").err.count("The progress file was damaged") == 1


def test_a_released_file_with_the_stars_of_a_deleted_pupil_is_not_damaged(spoilt):
    with closing(sqlite3.connect((folder := spoilt("released")) / FILE_NAME)) as db, db:
        db.execute("INSERT INTO best SELECT learner, 'rook', 'a', 3 FROM events WHERE kind = 'deleted'")
    with closing(Store(folder)) as store:
        assert store.notice is None


def test_a_released_file_with_no_copy_is_held_to_its_own_summaries(school, spoilt):
    data = (school / "released" / FILE_NAME).read_bytes()
    at = data.index(b'"stars":3', data.index(b'"step":"corners"'))
    folder = spoilt("released", FILE_NAME, data[:at] + b'"stars":2' + data[at + 9 :])
    (folder / COPY_NAME).unlink()
    with closing(Store(folder)) as store:
        assert "was damaged" in english(store.notice)


@pytest.mark.parametrize(
    ("code", "refusal", "remark"),
    [
        ("pt", "acrescenta --rescue", "estava intacto"),
        ("pt_BR", "acrescente --rescue", "estava intacto"),
        ("es", "añade --rescue", "estaba intacto"),
    ],
)
def test_the_command_says_how_to_rescue_a_class_file_and_does(tutor, school, tmp_path, code, refusal, remark):
    (stick := tmp_path / "stick.xadrez").write_bytes((school / "class.xadrez").read_bytes()[:-2000])
    run = partial(tutor, "class", "merge", stick, "--lang", code)
    assert [(ran.status, said in ran.err) for ran, said in ((run(), refusal), (run("--rescue"), remark))] == [
        (1, True),
        (0, True),
    ]
    assert "Rui Peña" in tutor("class", "report").out


def test_a_released_class_file_is_rescued_with_a_warning(data_dir, tmp_path):
    (stick := tmp_path / "stick.xadrez").write_bytes((RELEASE / "turma.xadrez").read_bytes()[:-2000])
    with closing(Store(data_dir)) as store:
        with pytest.raises(DamagedError):
            merge(store, [stick])
        merged = merge(store, [stick], rescue=True)
        assert (merged.pupils, "too old to tell" in english(*merged.remarks)) == (4, True)
