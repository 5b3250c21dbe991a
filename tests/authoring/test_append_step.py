"""Adding a step to a teacher's file."""

from dataclasses import replace

import pytest

from tests.support import english, step_of
from tutor.authoring.lessons import load_lesson
from tutor.authoring.writer import append_step
from tutor.text import InputError

STEP = step_of("id: new | white: Bc1 | goal: stars | stars: h6")
ADDED = "\n  - id: new\n    white: Ac1\n    goal: stars\n    stars: h6\n"
HEAD = "# Mi lección\ntitle: T\nlanguage: es\nsteps:\n"
OLD = HEAD + "  - say: Mira.  # revisar\n"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "mine.yaml"


def flush_left(text):
    return text.replace("\n  ", "\n")


FILES = {
    "plain": (OLD, OLD + ADDED),
    "no last line ending": (OLD.rstrip(), OLD + ADDED),
    "crlf": (OLD.replace("\n", "\r\n"), (OLD + ADDED).replace("\n", "\r\n")),
    "hyphens not indented": (flush_left(OLD), flush_left(OLD + ADDED)),
    "a key after the steps": (f"{OLD}\n# Fin\nrecap: R.\n", f"{OLD}{ADDED}\n# Fin\nrecap: R.\n"),
    "an end marker": (f"{OLD}...\n", f"{OLD}{ADDED}...\n"),
    "no steps yet": (HEAD, HEAD + ADDED),
    "an empty list": (HEAD.replace("steps:", "steps: []"), HEAD + ADDED),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", FILES)
def test_the_file_keeps_its_text_its_layout_and_its_letters(file, name, encoding):
    before, expected = FILES[name]
    file.write_bytes(before.encode(encoding))
    append_step(file, STEP, "pt", "Unused")
    assert file.read_bytes() == expected.encode(encoding)


def test_a_windows_1252_file_becomes_utf_8(file):
    file.write_bytes(OLD.encode("cp1252"))
    append_step(file, STEP, "pt", "Unused")
    assert file.read_bytes() == (OLD + ADDED).encode()


def test_a_missing_file_is_made_and_an_id_is_never_used_twice(tmp_path):
    file = tmp_path / "lessons" / "mine.yaml"
    for step in (STEP, STEP, replace(STEP, id="")):
        append_step(file, step, "pt", "Aula: 1")
    lesson = load_lesson(file)
    assert (lesson.title.words, len({step.id for step in lesson.steps})) == ("Aula: 1", 3)
    assert file.read_text(encoding="utf-8").count("white: Bc1") == 3
    assert [it.name for it in file.parent.iterdir()] == ["mine.yaml"]


@pytest.mark.parametrize(
    ("before", "step", "why"),
    [
        (OLD + "  - sya: A.\n", STEP, "mine.yaml:6: “sya”"),
        (OLD + "  - say: A: b.\n", STEP, "mine.yaml:6: The text on this line has a colon"),
        ("{title: T, language: es, steps: [{say: A.}]}\n", STEP, "mine.yaml"),
        (OLD, step_of("white: Bc1 | goal: stars | stars: c2"), "can never reach c2"),
    ],
)
def test_a_result_that_is_not_sound_leaves_the_file_alone(file, before, step, why):
    file.write_bytes(before.encode())
    with pytest.raises(InputError) as error:
        append_step(file, step, "pt", "T")
    assert why in english(error.value.text)
    assert file.read_bytes() == before.encode()


def test_a_place_that_cannot_be_written_is_explained(file):
    file.write_text("A file, not a folder.")
    with pytest.raises(InputError) as error:
        append_step(file / "mine.yaml", STEP, "pt", "T")
    assert "cannot be saved" in english(error.value.text)
