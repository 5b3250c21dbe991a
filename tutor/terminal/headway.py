"""The line that tells how far a long job has come."""

import shutil
import sys

from tutor.text import unmarked


class HeadwayLine:
    """It is written over and over on the standard error, and only if that is a terminal, so no file or pipe has it."""

    def __init__(self, *, plain: bool = False) -> None:
        """A screen reader would say every change, so with ``plain`` each job gets one line that stays."""
        self._plain, self._width = plain, 0

    def show(self, words: str, _share: float | None = None) -> None:
        """No words wipe the line."""
        if sys.stderr is None or not sys.stderr.isatty():
            return
        line = unmarked(words)[: shutil.get_terminal_size().columns - 1]
        if not self._plain:
            print(f"\r{line:{self._width}}\r", end="", file=sys.stderr, flush=True)
        elif line and not self._width:
            print(line, file=sys.stderr)
        self._width = len(line)
