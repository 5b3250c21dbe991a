"""Faults at lines of a file, gathered so that one does not hide the next."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from tutor.authoring.course import located
from tutor.text import InputError, Text, msg

TOO_MANY_FAULTS = msg("There are too many faults to go on. The rest of the file was not read.")
T = TypeVar("T")
R = TypeVar("R")


class LineError(InputError):
    """A fault at a line of a file, with any others that were found beside it."""

    def __init__(self, line: int | None, text: Text) -> None:
        super().__init__(text)
        self.line = line
        self.others: list[LineError] = []


class Faults(list[LineError]):
    @contextmanager
    def noted(self) -> Iterator[None]:
        """Notes the faults met inside, and goes on after the block."""
        try:
            yield
        except LineError as error:
            self.extend((error, *error.others))
            error.others = []

    def attempt(self, read: Callable[[], T], fallback: T) -> T:
        with self.noted():
            return read()
        return fallback

    def throw(self) -> None:
        """Raises all of them as one, if there is any."""
        if self:
            first, *others = self
            first.others = others
            raise first


@contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    """Names the file in any fault of a line met inside."""
    try:
        yield
    except LineError as error:
        raise InputError(located(path, error.line, error.text)) from None


def every(read: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """Like `map`, but it raises only at the end, with the faults of all the items."""
    faults, results = Faults(), []
    for item in items:
        with faults.noted():
            results.append(read(item))
    faults.throw()
    return results
