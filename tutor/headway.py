"""How far a long job has come.

A job walks through its work with `counted`, and knows nothing of who is watching. A front end or a command runs it
inside `watching`, and is told only once the wait is long enough to notice.
"""

from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic
from typing import TypeAlias, TypeVar

from tutor.text import Text, msg

T = TypeVar("T")
Show: TypeAlias = Callable[[Text | None, float | None], object]
"""Takes the words, or None when they are no longer true; and the share that is done, if that is known."""

_PATIENCE, _INTERVAL = 0.4, 0.1
"""Seconds: before the first report, and between two."""


class _Count:
    def __init__(self, doing: Text, total: int | None) -> None:
        self.doing, self.total, self.done = doing, total, 0


class _Watcher:
    def __init__(self, show: Show) -> None:
        self._show, self._is_shown = show, False
        self.due = monotonic() + _PATIENCE
        self.counts: list[_Count] = []
        """Of the jobs that are under way, one inside the other."""

    def report(self) -> None:
        """The outermost job tells the most."""
        self.due, self._is_shown, it = monotonic() + _INTERVAL, True, self.counts[0]
        if it.total is None:
            self._show(msg("{doing} {number}", doing=it.doing, number=it.done + 1), None)
        else:
            words = msg("{doing} {number} of {count}", doing=it.doing, number=it.done + 1, count=it.total)
            self._show(words, it.done / it.total)

    def hide(self) -> None:
        if self._is_shown:
            self.due, self._is_shown = 0, False
            self._show(None, None)


_WATCHER = ContextVar[_Watcher | None]("watcher", default=None)


@contextmanager
def watching(show: Show) -> Iterator[None]:
    """``show`` is called from within the job, in its thread."""
    token = _WATCHER.set(watcher := _Watcher(show))
    try:
        yield
    finally:
        _WATCHER.reset(token)
        watcher.hide()


def counted(items: Iterable[T], doing: Text) -> Iterator[T]:
    """The items. Those that have no length are only numbered, and a single one leaves the telling to its parts."""
    total = len(items) if isinstance(items, Sized) else None
    if (watcher := _WATCHER.get()) is None or total == 1:
        yield from items
        return
    watcher.counts.append(count := _Count(doing, total))
    try:
        for item in items:
            if monotonic() >= watcher.due:
                watcher.report()
            yield item
            count.done += 1
    finally:
        watcher.counts.remove(count)
        if not watcher.counts:
            watcher.hide()


def make_way() -> None:
    """For a command that is about to print where its headway may be written."""
    if (watcher := _WATCHER.get()) is not None:
        watcher.hide()
