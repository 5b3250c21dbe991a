"""The commands: `why`, help, usage errors and exit statuses."""

import json
import os
import subprocess
import sys

import chess
import pytest

from tests.support import DATA, REPOSITORY
from tutor import __version__
from tutor.cli.arguments import parse
from tutor.cli.glance import usual_start
from tutor.language.language import Language

START = chess.STARTING_FEN
CASTLING = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1"
USAGE = {"en": "usage:", "pt": "utilização:", "pt_BR": "uso:", "es": "uso:"}


@pytest.mark.parametrize(
    ("arguments", "answer"),
    [
        ([START, "Nf3"], "This move is allowed. The white knight goes from g1 to f3."),
        ([START, "a1a3"], "That move is not allowed (path-blocked). The pawn on a2 is in the way, and the rook"),
        (
            [CASTLING, "O-O", "--after", "Ke2 Ke7 Ke1 Ke8"],
            "That move is not allowed (castle-right-lost). Your king has",
        ),
        (["8/8/8/8/8/8/8/R7 w \u2013", "a1a8"], "This move is allowed."),
    ],
)
def test_why_answers(tutor, arguments, answer):
    status, out, err = tutor("why", *arguments, "--lang", "en")
    assert (status, err) == (0, "")
    assert out.startswith(answer)


@pytest.mark.parametrize(
    ("code", "move", "piece"), [("pt", "Bc4", "peão"), ("pt_BR", "Bc4", "peão"), ("es", "Ac4", "peón")]
)
def test_why_reads_and_answers_in_the_language(tutor, code, move, piece):
    answer = json.loads(tutor("why", START, move, "--json", "--lang", code).out)
    assert piece in answer.pop("text")
    assert answer == {"legal": False, "reason": "path-blocked", "squares": ["e2", "c4"]}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nonsense", "e2e4"], "“nonsense” is not a FEN."),
        ([START, "e2e9"], "“e2e9” is not a move."),
        (["P7/8/8/8/8/8/8/8 w", "a8a7"], "A pawn can never stand on the first or last rank."),
        ([START, "e7e5", "--after", "e2e5"], "e2e5 is not legal here."),
    ],
)
def test_why_exits_1_on_faulty_input(tutor, arguments, message):
    status, out, err = tutor("why", *arguments, "--lang", "en")
    assert (status, out) == (1, "")
    assert err.startswith(message)


def test_why_json_answers_the_whole_computed_table(tutor):
    lines = (DATA / "refusals.jsonl").read_text(encoding="utf-8").splitlines()
    status, out, _ = tutor("why", "--json", "--lang", "es", typed=lines)
    assert status == 0
    for line, answer in zip(lines, map(json.loads, out.splitlines()), strict=True):
        reasons = json.loads(line)["reasons"]
        assert list(answer) == ["legal", "reason", "squares", "text"]
        assert answer["legal"] == (not reasons)
        assert answer["reason"] in (reasons or [None])


@pytest.mark.parametrize(
    "bad", ["{", "[]", '{"fen": 1, "move": 2}', '{"fen": "x", "move": "e4"}', "[" * 100_000], ids=lambda bad: bad[:12]
)
def test_a_faulty_line_does_not_shift_the_other_answers(tutor, bad):
    good = json.dumps({"fen": START, "move": "e2e4"})
    status, out, err = tutor("why", "--json", "--lang", "en", typed=[good, bad, good])
    assert [json.loads(line)["legal"] for line in out.splitlines()] == [True, None, True]
    assert (status, err[:7]) == (1, "Line 2:")


@pytest.mark.parametrize("code", ["pt", "pt_BR", "es"])
@pytest.mark.parametrize("command", [[], ["why"], ["check"]], ids=str)
def test_help_is_in_the_language(tutor, code, command):
    status, out, err = tutor(*command, "--help", "--lang", code)
    assert (status, err) == (0, "")
    assert out.startswith(USAGE[code])
    assert not {"the", "and", "options:", "arguments:", "FOLDER"} & set(out.split())


@pytest.mark.parametrize("code", USAGE)
@pytest.mark.parametrize(
    "arguments",
    [["fly"], ["--fly"], ["why"], ["--lesson"], ["--text=yes"], ["check", "--fly"]],
    ids=str,
)
def test_wrong_usage_exits_2_in_the_language(tutor, code, arguments):
    status, out, err = tutor(*arguments, "--lang", code)
    assert (status, out) == (2, "")
    assert err.startswith(USAGE[code])
    english = {"invalid", "unrecognized", "expected", "ignored", "argument", "give"}
    assert bool(english & set(err.split())) == (code == "en")


def test_an_unknown_lesson_is_wrong_usage_and_gets_a_guess(tutor):
    status, _, err = tutor("--lesson", "rok", "--lang", "en")
    assert (status, err) == (2, "--lesson: “rok” is not known here. Did you mean “rook”?\n")


def test_the_version(tutor):
    assert tutor("--version") == (0, f"{__version__}\n", "")


def test_a_bug_is_logged_and_not_shown_as_a_traceback(tutor, data_dir, monkeypatch):
    monkeypatch.setattr("tutor.cli.why.explain", lambda *_: 1 / 0)
    status, _, err = tutor("why", START, "e4", "--lang", "en")
    log = data_dir / "error.log"
    assert (status, err) == (1, f"Sorry, something went wrong in the tutor. The details are in {log}.\n")
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")


def test_why_and_check_leave_no_files(tutor, data_dir):
    assert tutor("why", START, "e4").status == tutor("check", DATA / "licao.yaml").status == 0
    assert not data_dir.exists()


def process(data_dir, *arguments, typed=b"", **environment):
    command = [sys.executable, "-m", "tutor", *arguments, "--data-dir", data_dir]
    return subprocess.run(
        command, input=typed, capture_output=True, cwd=REPOSITORY, env=os.environ | environment, check=False
    )


def test_a_console_without_accents_and_stray_bytes_do_not_stop_a_lesson(data_dir):
    done = process(
        data_dir, "--text", "--lesson", "pawn", "--lang", "pt", typed=b"\xff\xfe\n\n", PYTHONIOENCODING="ascii"
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"peao" in done.stdout


def test_with_no_display_the_tutor_says_so_and_runs_in_the_terminal(data_dir):
    done = process(data_dir, "--lesson", "rook", "--lang", "en", SDL_VIDEODRIVER="absent")
    assert done.returncode == 0
    assert b"SDL, says: absent not available. The tutor runs here in the terminal instead." in done.stderr
    assert b"a  b  c  d  e  f  g  h" in done.stdout


@pytest.mark.parametrize(
    ("option", "command"),
    [
        ("--lang es", "play"),
        ("--lang es", "class report"),
        ("--data-dir here", "import games.pgn"),
        ("--learner Ana", "play"),
        ("--plain", "play"),
        ("--lessons mine", "worksheet --summary -o rules.pdf"),
    ],
)
def test_a_general_option_means_the_same_before_a_command_as_after_it(option, command):
    lines = f"{option} {command}", f"{command} {option}", command
    before, after, without = (parse(line.split(), Language("en")) for line in lines)
    assert before == after != without


@pytest.mark.parametrize("line", ["", "--lang pt-br", "--data-dir here", "--data-dir why --lang en"])
def test_the_usual_start_is_read_as_the_parser_would(line):
    assert vars(usual_start(line.split())) == vars(parse(line.split(), Language("en")))


@pytest.mark.parametrize(
    "line", ["--lang", "--lang xx", "--lang xx --lang pt", "--data-dir --text", "--lesson rook", "play chess", "-h"]
)
def test_any_other_line_is_left_to_the_parser(line):
    assert usual_start(line.split()) is None
