"""Reads a lesson file, collecting every fault instead of stopping at the first."""

from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from tutor.authoring.course import catalog_of, located
from tutor.authoring.faults import TOO_MANY_FAULTS, Faults, LineError, every
from tutor.authoring.fields import Fields, language_of, unknown
from tutor.authoring.mending import parse_past_slips
from tutor.authoring.nodes import Node, decoded, parse, read_bytes, tidied
from tutor.authoring.steps import WrittenStep, read_step
from tutor.course.lesson import Lesson
from tutor.course.outline import MOST_STEPS_IN_A_PART
from tutor.headway import counted
from tutor.rules.letters import LETTERS
from tutor.text import InputError, Prose, Text, msg

MOST_FAULTS = 200
NO_STEPS = msg("The lesson has no steps. Start each one on a new line with a hyphen.")
_KEYS = ("title", "language", "picture", "diagram", "special-moves", "recap", "steps")


class Fault(NamedTuple):
    path: Path
    line: int | None
    problem: Text

    @property
    def text(self) -> Text:
        return located(self.path, self.line, self.problem)


class LessonFile(NamedTuple):
    """What could be read. The lesson holds the steps with no fault; ``steps`` also others that can be proved."""

    path: Path
    lesson: Lesson
    steps: tuple[WrittenStep, ...]
    faults: tuple[Fault, ...]
    long_parts: tuple[Fault, ...] = ()
    """Faults for `tutor check` alone: such a lesson can still be played."""


def load_lesson(path: Path) -> Lesson:
    """A lesson to play. Raises `InputError` with the file's first fault."""
    read = read_lesson(path)
    if read.faults:
        raise InputError(read.faults[0].text)
    return read.lesson


def read_lesson(path: Path, data: bytes | None = None) -> LessonFile:
    """``data`` stands in for the file's contents, to try them before they are saved."""
    return next(filter(None, counted(reading(path, data), msg("Reading the steps…"))))


def faults_of(file: LessonFile, data: bytes) -> tuple[Fault, ...]:
    """A lesson that is being made says that it has no steps yet with an empty list, and that is no fault."""
    if [fault.problem for fault in file.faults] != [NO_STEPS]:
        return file.faults
    return file.faults if Fields(parse(tidied(decoded(data))))["steps"].value else ()


def reading(path: Path, data: bytes | None) -> Iterator[LessonFile | None]:
    """As `read_lesson`, for whoever cannot wait for a long file: None before each step, and then the result."""
    errors = Faults()
    lesson, steps = Lesson(path.stem, Prose(path.stem), ()), list[WrittenStep]()
    long_parts: list[Fault] = []
    with errors.noted():
        root = parse_past_slips(tidied(decoded(read_bytes(path) if data is None else data)), errors)
        if root is not None:
            lesson, steps = yield from _read(path.stem, root, catalog_of(path), errors)
            with suppress(LineError):  # It has been noted.
                long_parts += _long_parts(path, root)
    errors.sort(key=lambda error: error.line or 0)
    faults = list(dict.fromkeys(Fault(path, error.line, error.text) for error in errors))
    if len(faults) > MOST_FAULTS:
        faults[MOST_FAULTS:] = [Fault(path, faults[MOST_FAULTS].line, TOO_MANY_FAULTS)]
    yield LessonFile(path, lesson, tuple(steps), tuple(faults), tuple(long_parts))


def _long_parts(path: Path, root: Node) -> Iterator[Fault]:
    """Counted as written, faulty steps too. A teacher's lesson that names no part may be of any length."""
    nodes = Fields(root, faults=Faults())["steps"].items()
    openings = [at for at, node in enumerate(nodes) if _opens_a_part(node)]
    starts = sorted({0, *openings}) if openings or catalog_of(path) else []
    for start, end in pairwise((*starts, len(nodes))):
        if end - start > MOST_STEPS_IN_A_PART:
            problem = msg(
                "The part that begins here has {count} steps, and the most is {most}. Give one of them a “part”, with "
                "the name of a new part.",
                count=end - start,
                most=MOST_STEPS_IN_A_PART,
            )
            yield Fault(path, nodes[start].line, problem)


def _opens_a_part(step: Node) -> bool:
    try:
        return "part" in Fields(step, faults=Faults(), tongue="en")
    except LineError:
        return False


def _read(
    name: str, root: Node, catalog: str | None, errors: Faults
) -> Generator[None, None, tuple[Lesson, list[WrittenStep]]]:
    slips = [error.line for error in errors]
    fields = Fields(root, catalog=catalog, faults=errors)
    errors += fields.strangers(_KEYS)
    title = errors.attempt(lambda: fields.words(fields["title"]), Prose(name))
    recap: list[Prose] = []
    with errors.noted():
        recap = every(fields.words, fields["recap"].items() if "recap" in fields else ())
    special_moves = errors.attempt(lambda: fields.flag("special-moves", default=True), True)
    letters = errors.attempt(lambda: _letters(fields), None)
    # The steps may all have been passed over for their slips.
    nodes = (Faults() if slips else errors).attempt(lambda: _step_nodes(fields), list[Node]())
    # With no language, the letters that give the fewest faults show which other faults there are.
    alphabets = dict.fromkeys(LETTERS.values()) if letters is None else [letters]
    readings = []
    for alphabet in alphabets:
        readings.append((yield from _read_steps(nodes, alphabet, fields, slips, special_moves=special_moves)))
    steps, faults = min(readings, key=lambda it: len(it[1]))
    errors += faults
    if letters is None:
        steps = [written._replace(is_sound=False) for written in steps]
    diagram = errors.attempt(fields["diagram"].text, None) if "diagram" in fields else None
    if diagram is not None and not errors and diagram not in (ids := [written.step.id for written in steps]):
        errors.append(fields["diagram"].fault(unknown(diagram, ids)))
    sound = tuple(written.step for written in steps if written.is_sound)
    return Lesson(name, title, sound, tuple(recap), diagram), steps


def _letters(fields: Fields) -> str:
    """The language is required: R is a rook in English and the king in Portuguese and Spanish."""
    if "language" not in fields:
        raise fields.node.fault(
            msg("The lesson does not say which piece letters it uses. Add “language: pt”, or pt_BR, es or en.")
        )
    code = language_of(fields["language"])
    if code is None:
        raise fields["language"].fault(unknown(fields["language"].text(), LETTERS))
    return LETTERS[code]


def _step_nodes(lesson: Fields) -> list[Node]:
    nodes = lesson["steps"].items()
    if not nodes or lesson["steps"].value is not None:
        raise lesson["steps"].fault(NO_STEPS)
    return nodes


def _read_steps(
    nodes: list[Node], letters: str, lesson: Fields, slips: list[int | None], *, special_moves: bool
) -> Generator[None, None, tuple[list[WrittenStep], Faults]]:
    """``slips`` are the lines where the YAML had to be mended."""
    steps: list[WrittenStep] = []
    errors = Faults()
    seen: Counter[str] = Counter()
    for node in nodes:
        yield
        if (before := len(errors)) > MOST_FAULTS:
            break
        with errors.noted():
            fields = Fields(node, letters, lesson.catalog, errors, lesson.tongue)
            written = read_step(fields, errors, special_moves=special_moves)
            given = fields["id"].value if "id" in fields else None
            name = written.step.id if written else given or ""
            seen[name] += 1
            if given and seen[name] > 1:
                errors.append(fields["id"].fault(msg("Two steps have the id “{id}”. Rename one.", id=name)))
            if written is None:
                continue
            if seen[name] > 1:
                written = written._replace(step=replace(written.step, id=f"{name}-{seen[name]}"))
            mended = any(line in range(node.line, _last_line(node) + 1) for line in slips)
            steps.append(written._replace(is_sound=len(errors) == before and not mended))
    return steps, errors


def _last_line(node: Node) -> int:
    while node.children:
        node = node.children[-1]
    return node.line
