"""Reads the outline of the built-in course: enough for its path, without setting up a position.

Importing the YAML parser and running it on every lesson would take a third of the start-up time.
So this picks out the few lines that it needs, relying on the one layout in which the built-in
files are written. A test holds its result to that of the real reader.
"""

import re
from functools import cache, partial
from pathlib import Path

from tutor.course.outline import Course, Outline, Unit, Wayside
from tutor.resources import LESSONS
from tutor.text import InputError, Prose, Text, msg

COURSE = LESSONS / "course.yaml"
GAMES = LESSONS / "games"
_resolved = cache(Path.resolve)


def located(path: Path, line: int | None, problem: Text) -> Text:
    if line is None:
        return msg("{file}: {problem}", file=str(path), problem=problem)
    return msg("{file}:{line}: {problem}", file=str(path), line=line, problem=problem)


def lesson_path(lesson: str) -> Path:
    return LESSONS / f"{lesson}.yaml"


def catalog_of(path: Path) -> str | None:
    """The gettext domain of a built-in file. Anyone else's lesson is shown as written."""
    prefixes = {LESSONS: "lesson", GAMES: "game"}
    if path.parent not in prefixes:
        prefixes, path = {_resolved(folder): prefix for folder, prefix in prefixes.items()}, path.resolve()
    return f"{prefixes[path.parent]}-{path.stem}" if path.parent in prefixes else None


def read_course() -> Course:
    text = _read(COURSE)
    units = re.findall(r"^  - title: (.+)\n    lessons: (.+)", text, re.MULTILINE)
    outline = partial(_outline, dict(re.findall(r"^  ([a-z-]+): (.+)", text, re.MULTILINE)))
    return Course(
        tuple(Unit(Prose(title, catalog_of(COURSE)), tuple(map(outline, ids.split()))) for title, ids in units)
    )


@cache
def mini_games() -> tuple[Wayside, ...]:
    return tuple(_wayside(path) for path in sorted(GAMES.iterdir()) if path.suffix == ".yaml")


def _wayside(path: Path) -> Wayside:
    keys = _keys(_read(path))
    return Wayside(path.stem, Prose(keys["title"], catalog_of(path)), tuple(keys["picture"].split()), keys["lesson"])


def _outline(added: dict[str, str], lesson: str) -> Outline:
    path = lesson_path(lesson)
    head, *steps = _read(path).split("\n  - id: ")
    keys = _keys(head)
    ids = {step.partition("\n")[0]: "\n    goal: " in step for step in steps}
    title = Prose(keys.get("title", lesson), catalog_of(path))
    picture, later = tuple(keys.get("picture", "").split()), tuple(added.get(lesson, "").split())
    openings = tuple(
        (name, Prose(rest.partition("\n")[0], title.catalog))
        for name, found, rest in (step.partition("\n    part: ") for step in steps)
        if found
    )
    return Outline(lesson, title, picture, tuple(ids), tuple(filter(ids.get, ids)), added=later, openings=openings)


def _keys(text: str) -> dict[str, str]:
    return {key: value for key, _, value in (line.partition(": ") for line in text.splitlines())}


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8")
    except (OSError, UnicodeDecodeError):
        raise InputError(
            located(path, None, msg("This file of the course cannot be read. Install the tutor again."))
        ) from None
