"""The settings and the teacher's pages, in the terminal."""

from contextlib import closing

import pytest

from tests.gate import fix_gate
from tutor.records.learner import Learner
from tutor.records.pupils import pupils
from tutor.records.store import Store


@pytest.fixture
def teach(tutor, data_dir, monkeypatch):
    """Types the lines behind the gate, and gives what was printed and the pupils."""
    answer = fix_gate(monkeypatch)

    def run(*lines, code="en"):
        ran = tutor("--text", "--lang", code, typed=["settings", "teachers", answer, *lines])
        assert (ran.status, ran.err) == (0, "")
        with closing(Store(data_dir)) as store:
            return ran.words, [(it.name, it.group) for it in pupils(store)]

    return run


@pytest.mark.parametrize(
    ("code", "lines"), [("pt", "definicoes|Escuras"), ("pt_BR", "configurações|13"), ("es", "ajustes|13")]
)
def test_a_setting_is_chosen_by_its_name_or_number(tutor, data_dir, code, lines):
    assert " + 13. " in tutor("--text", "--lang", code, typed=lines.split("|")).out
    with closing(Store(data_dir)) as store:
        assert Learner(store).preferences.theme == "dark"


def test_a_pasted_list_may_have_empty_lines(teach):
    assert teach("add a list", "paste", "Ana", "", "Rui", ".", "5A")[1] == [("Ana", "5A"), ("Rui", "5A")]


@pytest.mark.parametrize("name", ["Rosa", "Es", "Rei"])
def test_a_name_that_is_also_a_colour_a_language_or_a_piece_is_a_name(teach, name):
    assert teach("1", name, code="pt")[1] == [(name, "")]


@pytest.mark.parametrize("spelling", ["{}", "'{}'", '"{}" '])
def test_a_file_that_is_dropped_on_the_terminal_is_taken(teach, tmp_path, spelling):
    (file := tmp_path / "5 A.csv").write_text("Nome;Turma\nInês Sá;5A\n", encoding="utf-8")
    words, found = teach(spelling.format(file), "", "see the grid")
    assert (found, "1. Inês Sá Not tried yet" in words) == ([("Inês Sá", "5A")], True)


def test_a_wrong_answer_keeps_the_gate_shut(tutor):
    words = tutor("--plain", "--lang", "en", typed=["settings", "for teachers", "1"]).words
    assert ("That is not the answer." in words, "Add a pupil" in words) == (True, False)
