"""Reads the outline of the built-in course: enough for its map, without setting up a position."""

from pathlib import Path

from tutor.authoring.fields import Fields
from tutor.authoring.nodes import LineError, parse, read_text
from tutor.course.outline import Course, Outline, Unit
from tutor.resources import LESSONS
from tutor.text import InputError, Text, msg

COURSE = LESSONS / "course.yaml"


def located(path: Path, line: int | None, problem: Text) -> Text:
    if line is None:
        return msg("{file}: {problem}", file=str(path), problem=problem)
    return msg("{file}:{line}: {problem}", file=str(path), line=line, problem=problem)


def lesson_path(lesson: str) -> Path:
    return LESSONS / f"{lesson}.yaml"


def catalog_of(path: Path) -> str | None:
    """The gettext domain of a built-in file. Anyone else's lesson is shown as written."""
    return f"lesson-{path.stem}" if path.parent == LESSONS or path.resolve().parent == LESSONS.resolve() else None


def read_course() -> Course:
    """Raises `InputError` if a file is too broken to outline."""
    try:
        units = [Fields(node, catalog=catalog_of(COURSE)) for node in Fields(parse(read_text(COURSE)))["units"].items()]
        return Course(
            tuple(
                Unit(unit.words(unit["title"]), tuple(_outline(token.text()) for token in unit["lessons"].tokens()))
                for unit in units
            )
        )
    except LineError as error:
        raise InputError(located(COURSE, error.line, error.text)) from None


def _outline(lesson: str) -> Outline:
    path = lesson_path(lesson)
    try:
        fields = Fields(parse(read_text(path)), catalog=catalog_of(path))
        steps = [Fields(node) for node in fields["steps"].items()]
        return Outline(
            lesson,
            fields.words(fields["title"]),
            tuple(token.text() for token in fields.tokens("picture")),
            tuple(step["id"].text() for step in steps),
            tuple(step["id"].text() for step in steps if "goal" in step),
        )
    except LineError as error:
        raise InputError(located(path, error.line, error.text)) from None
