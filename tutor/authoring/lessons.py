"""Reads a lesson file, collecting every fault instead of stopping at the first."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tutor.authoring.course import catalog_of, located
from tutor.authoring.fields import Fields, unknown
from tutor.authoring.nodes import LineError, Node, decoded, parse, read_bytes, tidied
from tutor.authoring.steps import WrittenStep, key_faults, read_step
from tutor.course.lesson import Lesson
from tutor.language.locales import match
from tutor.rules.notation import LETTERS
from tutor.text import InputError, Prose, Text, msg

SUFFIXES = (".yaml", ".yml")
_KEYS = ("title", "language", "picture", "diagram", "special-moves", "recap", "steps")


class Fault(NamedTuple):
    path: Path
    line: int | None
    problem: Text

    @property
    def text(self) -> Text:
        return located(self.path, self.line, self.problem)


class LessonFile(NamedTuple):
    """What could be read. The lesson holds the steps that have no fault."""

    path: Path
    lesson: Lesson
    steps: tuple[WrittenStep, ...]
    faults: tuple[Fault, ...]


def load_lesson(path: Path) -> Lesson:
    """A lesson to play. Raises `InputError` with the file's first fault."""
    read = read_lesson(path)
    if read.faults:
        raise InputError(read.faults[0].text)
    return read.lesson


def read_lesson(path: Path, data: bytes | None = None) -> LessonFile:
    """``data`` stands in for the file's contents, to try them before they are saved."""
    errors: list[LineError] = []
    steps: list[WrittenStep] = []
    title, recap = Prose(path.stem), tuple[Prose, ...]()
    diagram = None
    try:
        fields = Fields(parse(tidied(decoded(read_bytes(path) if data is None else data))), catalog=catalog_of(path))
        errors += fields.strangers(_KEYS)
        steps = _read_steps(fields, errors)
        title = fields.words(fields["title"])
        recap = tuple(map(fields.words, fields["recap"].items())) if "recap" in fields else ()
        diagram = fields["diagram"].text() if "diagram" in fields else None
        if diagram is not None and not errors and diagram not in (ids := [written.step.id for written in steps]):
            raise fields["diagram"].fault(unknown(diagram, ids))
    except LineError as error:
        errors.append(error)
    lesson = Lesson(path.stem, title, tuple(written.step for written in steps), recap, diagram)
    return LessonFile(path, lesson, tuple(steps), tuple(Fault(path, error.line, error.text) for error in errors))


def _letters(fields: Fields) -> str:
    """The language is required: R is a rook in English and the king in Portuguese and Spanish."""
    if "language" not in fields:
        raise fields.node.fault(
            msg("The lesson does not say which piece letters it uses. Add “language: pt”, or pt_BR, es or en.")
        )
    code = match(fields["language"].text())
    if code is None:
        raise fields["language"].fault(unknown(fields["language"].text(), LETTERS))
    return LETTERS[code]


def _read_steps(lesson: Fields, errors: list[LineError]) -> list[WrittenStep]:
    letters, special_moves = _letters(lesson), lesson.flag("special-moves", default=True)
    nodes: list[Node] = lesson["steps"].items()
    if not nodes or lesson["steps"].value is not None:
        raise lesson["steps"].fault(msg("The lesson has no steps. Start each one on a new line with a hyphen."))
    steps: list[WrittenStep] = []
    seen: Counter[str] = Counter()
    for node in nodes:
        try:
            fields = Fields(node, letters, lesson.catalog)
            if faults := key_faults(fields):
                errors += faults
                continue
            written = read_step(fields, special_moves=special_moves)
            name = written.step.id
            seen[name] += 1
            if seen[name] > 1 and "id" in fields:
                raise fields["id"].fault(msg("Two steps have the id “{id}”. Rename one.", id=name))
            if seen[name] > 1:
                written = written._replace(step=replace(written.step, id=f"{name}-{seen[name]}"))
            steps.append(written)
        except LineError as error:
            errors.append(error)
    return steps
