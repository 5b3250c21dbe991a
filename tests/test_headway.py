"""Long jobs tell how far they have come, in the learner's language, wherever they are run."""

import io
import json
import re
import sys
from itertools import count

import pytest

from tests.support import english, lesson_text
from tutor.app.intents import File, Go
from tutor.app.wire import to_json
from tutor.headway import counted, watching
from tutor.text import msg
from tutor.web.bridge import Bridge

OUTER, INNER = msg("Drawing the pages…"), msg("Checking the steps…")
LESSON = lesson_text(*(f"white: Ra1 | goal: stars | stars: a{rank}" for rank in (3, 4, 5)))
GAMES = '[Event "One"]\n\n1. e4 e5 *\n\n[Event "Two"]\n\n1. d4 d5 *\n'


@pytest.fixture
def slow(monkeypatch):
    """Everything takes a second."""
    monkeypatch.setattr("tutor.headway.monotonic", count().__next__)


@pytest.fixture
def on_a_terminal(tutor, slow, monkeypatch):
    """Runs a command, and gives what it has written on the standard error."""

    def run(*arguments, **options):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stderr", terminal := io.StringIO())
            terminal.isatty = lambda: True
            assert tutor(*arguments, **options).status == 0
        return terminal.getvalue()

    return run


def told(job):
    reports = []
    with watching(lambda words, share: reports.append((words and english(words), share))):
        job()
    return reports


def test_a_short_job_tells_nothing(monkeypatch):
    monkeypatch.setattr("tutor.headway.monotonic", lambda: 5)
    assert told(lambda: list(counted(range(100), OUTER))) == []


def test_the_outermost_job_is_told_and_then_put_away(slow):
    reports = told(lambda: [list(counted("abc", INNER)) for _ in counted("ab", OUTER)])
    assert list(dict.fromkeys(reports)) == [
        ("Drawing the pages… 1 of 2", 0),
        ("Drawing the pages… 2 of 2", 0.5),
        (None, None),
    ]


def test_a_single_item_leaves_the_telling_to_its_parts_which_may_have_no_known_end(slow):
    reports = told(lambda: [list(counted(iter("ab"), INNER)) for _ in counted("a", OUTER)])
    assert reports == [("Checking the steps… 1", None), ("Checking the steps… 2", None), (None, None)]


def test_a_job_that_fails_is_put_away_too(slow):
    reports = []
    with pytest.raises(ZeroDivisionError), watching(lambda words, _: reports.append(words)):
        _ = [1 / it for it in counted((1, 0, 2), OUTER)]
    assert len(reports) == 3 and reports[-1] is None


def test_a_command_writes_over_one_line_and_wipes_it_before_its_last_words(on_a_terminal, tmp_path):
    files = "-o", tmp_path / "sheets.pdf", "--key", tmp_path / "key.pdf"
    written = on_a_terminal("worksheet", "--lesson", "rook", "--pupils", "Ana", "Rui", "--different", *files)
    for stage in ("A escolher os exercícios…", "A desenhar as páginas…", "A escrever as soluções…"):
        assert f"\r{stage} 2 de 2\r" in written
    assert re.search(r"\r +\rO PDF ficou guardado", written) and written.count("\n") == 2


def test_a_pipe_gets_no_headway(tutor, slow):
    assert tutor("puzzles", "--piece", "rook", "--count", 3).err == ""


def test_the_commands_of_a_teacher_tell_their_headway(on_a_terminal, tmp_path):
    (lesson := tmp_path / "mine.yaml").write_text(LESSON, "utf-8")
    (games := tmp_path / "games.pgn").write_text(GAMES, "utf-8")
    (names := tmp_path / "names.txt").write_text("Ana\nRui\n", "utf-8")
    for arguments, words in (
        (("puzzles", "--piece", "rook", "--count", 3), "Creando los ejercicios… 3 de 3"),
        (("check", lesson), "Comprobando los pasos… 3 de 3"),
        (("check", lesson, lesson), "Comprobando las lecciones… 2 de 2"),
        (("import", games), "Importando… 2 de 2"),
        (("class", "add", names), ""),
        (("class", "export", tmp_path / "class.xadrez"), "Guardando los registros… 2 de"),
        (("class", "merge", tmp_path / "class.xadrez"), "Combinando los registros… 2"),
        (("class", "sync", tmp_path), "Guardando los registros… 2 de"),
    ):
        assert words in on_a_terminal(*arguments, "--lang", "es"), arguments


@pytest.mark.parametrize("option", ["--text", "--plain"])
def test_the_terminal_tells_it_and_spares_a_screen_reader_the_steps(on_a_terminal, tmp_path, option):
    (lesson := tmp_path / "mine.yaml").write_text(LESSON, "utf-8")
    written = on_a_terminal(option, "--lang", "pt_BR", typed=[lesson])
    if option == "--plain":
        assert "Verificando os passos… 1 de 3\n" in written and "2 de 3" not in written and "\r" not in written
    else:
        assert "\rVerificando os passos… 2 de 3\r" in written and "\n" not in written


def test_a_browser_is_told_while_its_worker_is_busy(slow, tmp_path):
    reports = []
    bridge = Bridge(tmp_path, lambda headway: reports.append(json.loads(headway)))
    launch = {"batches": [], "firstLearner": "f" * 32, "address": "https://site.test/#lang=es", "device": {}}
    bridge.start(json.dumps(launch))
    for intent in (File("games.pgn", GAMES.encode()), Go.PROCEED):
        bridge.handle(to_json(intent))
    assert ["Importando… 2 de 2", 0.5] in reports and reports[-1] == ["", None]
