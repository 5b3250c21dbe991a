"""Adds to a teacher's lesson file without harming what is there."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor.authoring.course import located
from tutor.authoring.faults import LineError
from tutor.authoring.fields import Fields, language_of
from tutor.authoring.lessons import NO_STEPS, Fault, LessonFile
from tutor.authoring.nodes import decoded, encoding_of, parse, tidied
from tutor.text import InputError

_LINE_ENDING = re.compile(r"\r\n|\r|\n")
_AFTER_THE_STEPS = re.compile(r"\s*$|#|\.\.\.|---|```|\x1a")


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
    return () if Fields(parse(tidied(decoded(data))))["steps"].value is None else file.faults


class LessonSource:
    """A lesson file as its author left it, and the place in it for one more step. Raises `LineError`."""

    def __init__(self, data: bytes) -> None:
        text = decoded(data)
        encoding = encoding_of(data)
        self._encoding = encoding if data[:4] == text[:4].encode(encoding)[:4] else "utf-8"
        self._ending = ending[0] if (ending := _LINE_ENDING.search(text)) else "\n"
        self._lines = _LINE_ENDING.split(text)
        tidy = tidied(text).split("\n")
        fields = Fields(parse("\n".join(tidy)))
        self.language = language_of(fields["language"]) if "language" in fields else None
        self.tongue = fields.tongue
        steps = fields["steps"]
        if steps.value is None and not steps.children:
            self._lines[steps.line - 1] = re.sub(r" *\[ *\]", "", self._lines[steps.line - 1], count=1)
        self._indent = re.split(r"\S", tidy[steps.line - 1])[0] + ("" if steps.children else "  ")
        keys = (key.line - 1 for key, _ in fields.node.pairs() if key.line > steps.line)
        self._end = min(keys, default=len(tidy))
        while self._end > steps.line and _AFTER_THE_STEPS.match(tidy[self._end - 1]):
            self._end -= 1

    def with_step(self, text: str) -> bytes:
        """``text`` is a step as the writer gives it, indented by two spaces."""
        step = [self._indent + line[2:] for line in text.strip("\n").split("\n")]
        lines = *self._lines[: self._end], "", *step, *(self._lines[self._end :] or [""])
        return self._ending.join(lines).encode(self._encoding)
