"""Says sentences aloud. Importing this, or making a `Voice`, loads nothing."""

import queue as queues
import threading
from collections.abc import Sequence

from tutor.text import InputError, Text, msg


class Voice:
    """No call waits for speech: loading, synthesis and playing all happen on a thread of its own.

    ``problem`` says why the last thing asked for was not said. It is known a moment after `say`, not at once.
    """

    def __init__(self) -> None:
        self.problem: Text | None = None
        self._requests: queues.SimpleQueue[_Request | None] = queues.SimpleQueue()
        self._thread: threading.Thread | None = None
        self._cut = threading.Event()
        self._last: _Request | None = None
        self._closed = False

    @property
    def is_speaking(self) -> bool:
        """True from `say` until its last word has been heard, or it has been stopped or has failed."""
        return self._last is not None and not self._last.done

    def say(self, sentences: Sequence[str], locale: str, *, queue: bool = False) -> None:
        """Takes sentences as they are shown. They cut what is being said, or with ``queue`` follow it."""
        if not queue:
            self.stop()
        if self._closed or not sentences:
            return
        self._last = _Request(tuple(sentences), locale, self._cut)
        self._requests.put(self._last)
        if self._thread is None:
            self._thread = threading.Thread(target=self._run, daemon=True)
            self._thread.start()

    def stop(self) -> None:
        """Cuts what is being said, and drops what is queued."""
        self._cut.set()
        self._cut, self._last = threading.Event(), None

    def close(self) -> None:
        """Call it before pygame quits. The voice says nothing afterwards."""
        self.stop()
        self._closed = True
        if self._thread is not None:
            self._requests.put(None)
            self._thread.join(timeout=2)

    def _run(self) -> None:
        from tutor.voice.reader import Reader

        reader = Reader()
        while (request := self._requests.get()) is not None:
            try:
                if not request.cut.is_set():
                    reader.prepare(request.locale)
                    self.problem = None
                    reader.read(request.sentences, request.locale, request.cut)
            except InputError as error:
                self.problem = error.text
            except Exception as error:
                # The lesson goes on without this sentence.
                self.problem = msg("Sorry, something went wrong in the tutor: {error}", error=repr(error))
            finally:
                request.done = True


class _Request:
    def __init__(self, sentences: tuple[str, ...], locale: str, cut: threading.Event) -> None:
        self.sentences, self.locale, self.cut = sentences, locale, cut
        self.done = False
