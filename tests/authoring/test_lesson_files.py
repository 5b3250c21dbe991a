"""Lesson files as people save and mistype them."""

import unicodedata

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.authoring.lesson_files import ANY_TEXT
from tests.support import DATA, english, lesson_of, step_of
from tutor.authoring.checker import check_lesson
from tutor.authoring.lessons import read_lesson
from tutor.course.solver import mates, routes

SAMPLE = (DATA / "licao.yaml").read_text(encoding="utf-8")


def meaning(path, data):
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    file = read_lesson(path)
    proofs, faults = check_lesson(file)
    assert [english(fault.text) for fault in faults] == []
    steps = [(step.say, step.hint, step.mistakes, step.show, step.marks) for step in file.lesson.steps]
    return file.lesson.title, file.lesson.recap, steps, proofs


def changed(old, new):
    assert old in SAMPLE
    return SAMPLE.replace(old, new)


VARIANTS = {
    "byte order mark": SAMPLE.encode("utf-8-sig"),
    "utf-16": SAMPLE.encode("utf-16"),
    "utf-16 with no mark": SAMPLE.encode("utf-16-be"),
    "windows-1252": SAMPLE.encode("cp1252"),
    "crlf": changed("\n", "\r\n"),
    "cr": changed("\n", "\r"),
    "decomposed accents": unicodedata.normalize("NFD", SAMPLE),
    "no-break spaces": changed(": ", ":\u00a0"),
    "document marker": f"---\n{SAMPLE}...\n",
    "markdown fence": f"```yaml\n{SAMPLE}```\n",
    "comment set apart": changed("do peão\n", "do peão  # revista\n"),
    "comment after pieces": changed("Re1 Th1", "Re1 Th1 # em casa"),
    "dash in a fen": changed("w - -", "w \u2013 -"),
    "dash in an arrow": changed("arrows: e1g1", "arrows: e1\u2013g1"),
    "move number": changed("after: e4", "after: 1. e4"),
    "move number with an ellipsis": changed("show: O-O", "show: 1\u2026O-O"),
    "capital keys": changed("goal: mate", "Goal: MATE"),
    "small piece letters": changed("Ta1 a2", "ta1, A2"),
    "spaced string": changed("[b1, b8]", "b8 b1"),
    "sim": changed("safe: true", "safe: Sim"),
    "piece by its letter": changed("piece: rook", "piece: T"),
    "answer by its number": changed("answer: Não", "answer: 2"),
    "language tag": changed("language: pt", "language: pt-PT"),
    "anchor": changed("black: Re8\n", "black: &rei Re8\n").replace("black: Re8 d4", "black: [*rei, d4]"),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_another_way_of_saving_a_lesson_means_the_same(tmp_path, name):
    assert meaning(tmp_path / "licao.yaml", VARIANTS[name]) == meaning(tmp_path / "licao.yaml", SAMPLE)


def test_the_sample_is_read_in_portuguese_letters_with_its_accents(tmp_path):
    title, _, _, proofs = meaning(tmp_path / "licao.yaml", SAMPLE)
    assert (title.words, title.catalog) == ("A lição do peão", None)
    assert proofs[0].fen == "4k3/8/8/8/8/8/8/4K2R w K - 0 1"


def test_words_that_yaml_would_convert_stay_as_typed():
    step = step_of("goal: choice | options: [No, Sí, 010, null, 1.50] | answer: No")
    assert [option.words for option in step.goal.options] == ["No", "Sí", "010", "null", "1.50"]


def test_a_derived_id_follows_the_position_and_the_goal_but_not_the_words():
    step = "white: Ra1 | goal: stars | stars: a4 b4"
    name = step_of(step).id
    assert step_of(f"say: Go! | {step} | hint: Up.".replace("a4 b4", "b4 a4")).id == name
    assert name not in {step_of(step.replace(*edit)).id for edit in (("Ra1", "Ra2"), ("b4", "c4"))}
    assert [it.id for it in lesson_of(step, step).steps] == [name, f"{name}-2"]


PIECES = st.sampled_from(
    [
        *"[]{}*&!|>'\"#:-?, \t\n\0\x85\u2028İ♖",
        *("", ": ", "a1", "e8", "Rh8", "1.", "O-O", "---\n", "*a", "&a ", "!!set ", '"\\ud800"'),
        *(
            f"\n    {line}"
            for line in ("goal: line", "goal: mark", "moves: e4", "after: Rd8", "piece: R", "fen: start")
        ),
        *SAMPLE.splitlines(keepends=True),
    ]
)
EDITS = st.tuples(st.integers(0, len(SAMPLE)), st.integers(0, 12), PIECES | ANY_TEXT)


@settings(max_examples=300, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck))
@given(edits=st.lists(EDITS, min_size=1, max_size=3))
def test_a_mangled_lesson_gives_faults_and_never_an_exception(tmp_path, monkeypatch, edits):
    monkeypatch.setattr(mates, "NODES", 2_000)
    monkeypatch.setattr(routes, "NODES", 5_000)
    text, path = SAMPLE, tmp_path / "licao.yaml"
    for start, length, insert in edits:
        text = text[:start] + insert + text[start + length :]
    path.write_bytes(text.encode())
    proofs, faults = check_lesson(read_lesson(path))
    assert proofs or faults
    for fault in faults:
        assert english(fault.text).startswith(f"{path}:")
