"""What the release a4a4286 stored still opens whole, and what it offered still works."""

import csv
import io
import json
import re
import shlex
import shutil
import sqlite3
from contextlib import closing

import chess
import pytest

import tutor as api
from tests.support import DATA, RELEASE
from tutor.authoring.course import read_course
from tutor.language.language import Language
from tutor.records.learner import Learner
from tutor.records.pupils import pupils
from tutor.records.store import Store


def objects(text):
    return [json.loads(line) for line in text.splitlines()]


def table(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff")), delimiter=";"))


def events(path):
    with closing(sqlite3.connect(path)) as db:
        return set(db.execute("SELECT id, learner, kind, name, counter, time, body FROM events"))


NAMES, REPORT = (json.loads((RELEASE / name).read_bytes()) for name in ("names.json", "report.json"))
PUPILS, PROOFS = (objects((RELEASE / name).read_text(encoding="utf-8")) for name in ("pupils.jsonl", "proofs.jsonl"))
CASTLING = "4k3/8/8/8/2b5/8/8/R3K2R w KQ - 0 1"


@pytest.fixture
def stored(tmp_path, monkeypatch):
    """A copy of the release's files, as the working folder."""
    shutil.copytree(RELEASE, tmp_path / "stored")
    for name in ("study.pgn", "puzzles.csv"):
        shutil.copy(DATA / name, tmp_path / "stored")
    (tmp_path / "stored/list.csv").write_text("Nome\nEva Luz\n", encoding="utf-8")
    monkeypatch.chdir(tmp_path / "stored")
    return tmp_path / "stored"


@pytest.fixture(params=["the data folder", "the class file", "the progress file, merged", "converted to format 2"])
def opened(request, tutor, stored, data_dir):
    if request.param == "the data folder":
        shutil.copytree(stored / "folder", data_dir)
    elif request.param == "converted to format 2":  # Never made again either.
        data_dir.mkdir()
        shutil.copy(DATA / "progress-format-2.sqlite3", data_dir / "progress.sqlite3")
    else:
        file = "turma.xadrez" if request.param == "the class file" else "folder/progress.sqlite3"
        assert tutor("class", "merge", file).status == 0


def test_pupils_stars_settings_games_and_the_days_lessons_open_whole(opened, data_dir):
    for _ in ("first", "again"):
        with closing(Store(data_dir)) as store:
            assert (store.notice, store.today()) == (None, ("pawn", "castling"))
            assert [list(it[:4]) for it in pupils(store)] == [it["pupil"] for it in PUPILS]
            for then in PUPILS:
                now = Learner(store, who=then["pupil"][0])
                assert (now.language or "pt") == then["language"]  # The teacher's own choice does not travel.
                assert now.preferences._asdict().items() >= then["preferences"].items()
                assert store.summary(now.id).best == then["stars"]
                rules = {rule: [it.recent, it.level, it.due - it.day] for rule, it in now.standings.items()}
                assert rules == then["rules"]
                assert {name: now.game(name) for name in then["games"]} == then["games"]


@pytest.mark.parametrize("code", REPORT)
def test_the_report_has_every_column_and_value(opened, tutor, code):
    status, out, err = tutor("class", "report", "--csv", "--lang", code)
    assert (status, err, out[0]) == (0, "", "\ufeff")
    lessons, say = read_course().lessons, Language(code).plain
    for then, now, pupil in zip(table(REPORT[code]), table(out), PUPILS, strict=True):
        for rule, (recent, *_) in pupil["rules"].items():
            # The release took every share to be out of ten tries, however few had been made.
            if (column := f"{say(lessons[rule].title)} (%)" if rule in lessons else None) in then:
                then[column] = str(round(int(then[column]) * 10 / len(recent)))
        assert list(now.items())[: len(then)] == list(then.items())


def test_no_event_is_changed_by_opening_it_or_passing_it_on(tutor, stored, data_dir):
    shutil.copytree(stored / "folder", data_dir)
    before = events(stored / "turma.xadrez")
    assert [tutor("class", "export", name).status for name in ("turma.xadrez", "new.xadrez")] == [0, 0]
    (lesson,) = events(data_dir / "progress.sqlite3") ^ events(stored / "folder/progress.sqlite3")
    assert lesson[3] == f"lesson/{b'licao.yaml'.hex()}"  # The teacher's own now travels too.
    assert events(stored / "turma.xadrez") == events(stored / "new.xadrez") == before | {lesson}


def test_an_unfinished_game_and_a_teachers_lesson_go_on_where_they_were(tutor, stored, data_dir):
    shutil.copytree(stored / "folder", data_dir)
    as_rui = "--plain", "--learner", "Rui", "--lang", "en"
    assert "from f8 to c5" in tutor("play", *as_rui, typed=["f8c5"]).words
    assert "from g7 to g6" in tutor("play", *as_rui, typed=["d2d3", "g7g6"]).words
    assert "from a4 to a5" in tutor("play", "pawn-war", *as_rui, typed=["a4a5"]).words
    assert "Dá mate em dois lances." in tutor("--lesson", "licao", *as_rui).words


# The release praised Nxd2, but the pawn that takes back cannot be stopped from promoting.
CORRECTED = {"knight-win-material-3-f261d3d442": {"solution": ["e5d4"], "accepted": ["e5d4", "f3d4"]}}


def test_lessons_from_new_import_and_puzzles_have_the_same_steps_and_proofs(tutor, stored):
    status, out, _ = tutor("check", "lessons", "folder/lessons", "--json")
    assert status == 0
    for then, now in zip(PROOFS, objects(out), strict=True):
        assert now.items() >= (then | CORRECTED.get(then["step"], {})).items()


# A command line, what it prints, and the file that it leaves.
USES = [
    ("--version", r"^\d+\.\d+", None),
    ("--text --lesson rook", "The rook", None),
    ("--plain --lessons lessons --lesson study", "Começa pelo centro", None),
    ("--plain --learner Rui", "Enter for: .*The pawn", None),
    ("play --text --level 4 --no-coach --learner Rui", "Against the Owl", None),
    (f"play --plain --two-players --fen '{CASTLING}' --learner Rui", "c4", None),
    (f"why '{CASTLING}' e1g1", "castle-through-check", None),
    (f"why '{CASTLING}' e1c1 --after 'a1a2 e8e7 a2a1 e7e8' --json", '"castle-right-lost"', None),
    ("puzzles --piece rook --kind mate --level 2 --count 1 --seed x", "mate", None),
    ("puzzles --rule castling --count 1 --json", '"lesson": "castling"', None),
    ("worksheet --lesson rook --count 12 --level 1 --seed 7 -o a.pdf", "", "a.pdf"),
    ("worksheet --piece rook --count 6 --pupils Ana Rui --different -o a.pdf", "", "a.pdf"),
    ("worksheet --lessons lessons --lesson study -o a.pdf", "", "a.pdf"),
    ("worksheet --summary -o a.pdf", "", "a.pdf"),
    ("worksheet --diploma 'Inês Sá' -o list.csv --force", "", "list.csv"),
    ("class add list.csv --class 6A", "One pupil was added", None),
    ("class report --class 5B", "Begoña Ruiz", None),
    ("class report --csv", "Name;Class;", None),
    ("class export a.xadrez", "a.xadrez", "a.xadrez"),
    ("class merge turma.xadrez folder/progress.sqlite3", "New pupils: 0", None),
    ("say Rook -o list.csv", "", "list.csv"),
    ("new mine", "mine.yaml", "mine.yaml"),
    ("new lessons/study.yaml --force", "study.yaml", "lessons/study.yaml"),
    (
        "import study.pgn -o lessons --force --count 1 --letters en --as demonstration",
        "Lessons: 1",
        "lessons/study.yaml",
    ),
    ("import puzzles.csv -o out --theme mate --rating 500-700 --piece rook", "Steps: 1\\.", "out/puzzles.yaml"),
    ("check lessons/study.yaml", "Faults: 0", None),
    ("check folder/lessons --json", '"lesson": "licao"', None),
]


@pytest.mark.parametrize(("line", "printed", "file"), USES, ids=[it[0][:40] for it in USES])
def test_a_command_line_works(tutor, stored, data_dir, line, printed, file):
    shutil.copytree(stored / "folder", data_dir)
    before = (stored / file).read_bytes() if file and (stored / file).exists() else b""
    ran = tutor(*shlex.split(line), "--lang", "en", typed=["4"] * ("--lesson" in line))
    assert (ran.status, bool(re.search(printed, ran.words))) == (0, True), ran
    assert file is None or (stored / file).read_bytes() not in (b"", before)


@pytest.mark.parametrize("command", NAMES["flags"])
def test_every_flag_is_used_above_and_keeps_its_choices(tutor, command):
    words, flags = command.split(), NAMES["flags"][command]
    lines = [line.split() for line, *_ in USES if line.startswith(command or "--")]
    assert set(flags) - {word for line in lines for word in line} <= {"-h", "--help", "--lang", "--data-dir"}
    assert tutor(*words, "-h") == tutor(*words, "--help")
    for flag, choices in flags.items():
        for choice in choices or ():
            assert tutor(*words, flag, choice, "--help").status == 0


def test_every_lesson_game_and_kind_of_puzzle_keeps_its_id(tutor):
    for lesson in NAMES["lessons"]:
        assert tutor("--plain", "--lesson", lesson).status == 0
    for game in NAMES["games"]:
        assert tutor("play", game, "--plain").status == 0
    for topic, kinds in NAMES["kinds"].items():
        for kind in kinds:
            option = "--rule" if topic in NAMES["rules"] else "--piece"
            [proof] = objects(tutor("puzzles", option, topic, "--kind", kind, "--count", 1, "--seed", 1, "--json").out)
            assert (proof["goal"], proof.keys() >= PROOFS[0].keys()) == (kind, True)


def test_every_exercise_keeps_its_id_and_its_lesson_and_the_new_ones_are_listed():
    then = json.loads((RELEASE / "exercises.json").read_bytes())
    now = {name: {*it.exercises} - {*it.added} for name, it in read_course().lessons.items()}
    assert now == {name: {*ids.split()} for name, ids in then.items()}


def test_why_keeps_its_keys_and_the_commands_their_exit_status(tutor):
    questions = [json.dumps({"fen": CASTLING, "move": "e1g1", "after": []}), "nonsense"]
    status, out, _ = tutor("why", "--json", typed=questions)
    answers = [(it["legal"], it["reason"], it["squares"], bool(it["text"])) for it in objects(out)]
    assert (status, answers) == (1, [(False, "castle-through-check", ["c4", "f1"], True), (None, None, [], True)])
    assert (tutor("check", "no-such-file.yaml").status, tutor("--no-such-flag").status) == (1, 2)


def test_the_python_api():
    assert set(api.__all__) >= set(NAMES["api"])
    assert {it.name: it.value for it in api.Reason}.items() >= NAMES["reasons"].items()
    board = chess.Board(CASTLING)
    refusal = api.refuse(board=board, move=chess.Move.from_uci("e1g1"))
    assert isinstance(refusal, api.Refusal) and isinstance(api.__version__, str)
    assert (refusal.reason, refusal.squares) == ("castle-through-check", (chess.C4, chess.F1))
    reason, text, marks = refusal
    assert api.Refusal(reason=reason, text=text, marks=marks) == refusal
    assert api.refuse(board, chess.Move.from_uci("e1c1")) is None
    assert api.refuse(board, chess.Move.from_uci("e1e3"), special_moves=False).reason is api.Reason.WRONG_SHAPE
