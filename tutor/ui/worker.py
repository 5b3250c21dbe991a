"""Runs searches and disk writes off the frame, one at a time and in order."""

import queue
import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

T = TypeVar("T")


class Worker:
    def __init__(self) -> None:
        self._jobs: queue.SimpleQueue[Callable[[], Callable[[], object]] | None] = queue.SimpleQueue()
        self._results: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
        self.pending = 0
        # A daemon, so that a long search cannot keep a closed window's process alive.
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def submit(self, job: Callable[[], T], then: Callable[[T], object] = lambda _: None) -> None:
        """``then`` is called with the result, from `deliver`."""
        self.pending += 1
        self._jobs.put(lambda: partial(then, job()))

    def deliver(self, wait: float = 0.0) -> bool:
        """Hands over results, waiting up to ``wait`` seconds for the first. A job's exception is raised here."""
        delivered = False
        while self.pending:
            try:
                result = self._results.get(timeout=0.0 if delivered else wait)
            except queue.Empty:
                break
            self.pending -= 1
            delivered = True
            result()
        return delivered

    def close(self) -> None:
        """Lets the writes that are waiting finish."""
        self._jobs.put(None)
        self._thread.join(timeout=5)

    def _run(self) -> None:
        while (job := self._jobs.get()) is not None:
            try:
                self._results.put(job())
            except Exception as error:
                self._results.put(partial(_raise, error))


def _raise(error: Exception) -> None:
    raise error
