"""Runs the application off the frame, one job at a time and in order."""

import queue
import threading
import time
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

    @property
    def has_results(self) -> bool:
        return not self._results.empty()

    def submit(self, job: Callable[[], T], then: Callable[[T], object] = lambda _: None) -> None:
        """``then`` is called with the result, from `deliver`."""
        self.pending += 1
        self._jobs.put(lambda: partial(then, job()))

    def deliver(self, wait: float = 0.0, until: Callable[[], bool] = lambda: False) -> None:
        """Hands over results for up to ``wait`` seconds, or ``until`` that holds. A job's exception is raised here."""
        deadline = time.monotonic() + wait
        while self.pending and not until():
            try:
                result = self._results.get(timeout=max(0.0, deadline - time.monotonic()))
            except queue.Empty:
                break
            self.pending -= 1
            result()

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
