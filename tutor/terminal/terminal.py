"""The terminal's loop."""

import sys
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from functools import partial
from typing import TypeVar

from tutor.app.application import Application
from tutor.app.boards import Board
from tutor.app.frames import Describe, Frame, Notice, PickUp, Signal
from tutor.app.intents import Clipboard, Go, Intent, Typed
from tutor.terminal.board_writer import BoardWriter
from tutor.terminal.headway import HeadwayLine
from tutor.terminal.writer import Writer
from tutor.text import msg, unmarked

T = TypeVar("T")


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        print(line)


class Terminal:
    def __init__(self, application: Application, *, plain: bool = False) -> None:
        self._application, self._writer = application, Writer(application.say, plain=plain)
        self._headway = HeadwayLine(plain=plain)
        self._held: str | None = None
        self._told: set[str] = set()
        """The lists of words that have been printed. Each brings the help once."""

    def run(self) -> None:
        """Returns when the learner quits or the input ends."""
        with closing(self._application) as application, suppress(EOFError):
            frame = self._watched(partial(application.start, scripted=True))
            while Signal.CLOSE not in frame.cues:
                self._show(frame)
                frame = self._watched(partial(application.handle, self._answer(frame)))
                frame = self._watched(application.leave) if Signal.QUIT in frame.cues else frame
        print()

    def _watched(self, job: Callable[[], T]) -> T:
        with self._application.watching(self._headway.show):
            return job()

    def _answer(self, frame: Frame) -> Intent:
        if Signal.PROCEED in frame.cues or (isinstance(frame.page, Board) and frame.page.pending):
            return Go.PROCEED
        if Signal.PASTE in frame.cues:
            print(self._writer.say(msg("Paste the text here. Then type a full stop on a line of its own.")))
            return Clipboard("\n".join(iter(input, ".")))
        while news := self._watched(self._application.idle):
            if Signal.CLOSE in news.cues:
                raise EOFError
            self._show(news, is_aside=Signal.PERFORM not in news.cues)
        return Typed(input("> "), self._held)

    def _show(self, frame: Frame, *, is_aside: bool = False) -> None:
        """An aside leaves the page that was printed last in force."""
        writer, page, asides = self._writer, frame.page, list[str]()
        board = BoardWriter(writer, page) if isinstance(page, Board) else None
        for cue in frame.cues:
            match cue:
                case Notice(text, "trouble"):
                    print(unmarked(text), file=sys.stderr)
                case Notice(text, kind) if text:
                    asides.append(writer.say(text))
                    is_aside |= kind == "complaint"
                case PickUp(square, text, shot) if board:
                    asides, self._held, is_aside = [*asides, *board.shots([shot]), writer.say(text)], square, True
                case Describe(shot) if board:
                    asides, is_aside = [*asides, *board.shots([shot])], True
                case Signal.HELP if board:
                    asides, is_aside = [*asides, *board.help(), writer.say(frame.how[-1])], True
                case Signal.PROCEED | Signal.PASTE:
                    is_aside = True
        if board is not None and not is_aside:
            _print(board.page(frame, with_help=board.also not in self._told))
            self._held = None
            self._told.add(board.also)
        elif not is_aside:
            _print(writer.page(frame))
        _print(asides)
