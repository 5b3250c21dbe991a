"""What is wrong with a lesson file that is being made."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor.authoring.course import located
from tutor.authoring.faults import LineError
from tutor.authoring.fields import Fields
from tutor.authoring.lessons import NO_STEPS, Fault, LessonFile
from tutor.authoring.nodes import decoded, parse, tidied
from tutor.text import InputError


@contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    """Names the file in any fault of a line met inside."""
    try:
        yield
    except LineError as error:
        raise InputError(located(path, error.line, error.text)) from None


def faults_of(file: LessonFile, data: bytes) -> tuple[Fault, ...]:
    """A lesson that is being made says that it has no steps yet with an empty list, and that is no fault."""
    if [fault.problem for fault in file.faults] != [NO_STEPS]:
        return file.faults
    return file.faults if Fields(parse(tidied(decoded(data))))["steps"].value else ()
