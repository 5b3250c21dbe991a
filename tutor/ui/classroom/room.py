"""What the teacher's screens share: the class as it was last read, and a way to change it off the frame."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from tutor.records.exchange import merge
from tutor.records.pupils import Pupil, groups
from tutor.records.report import Report, report
from tutor.text import InputError, Words, msg
from tutor.ui.canvas import Canvas
from tutor.ui.screen import Screen, Window
from tutor.ui.sheet import Group, Sheet

T = TypeVar("T")


class Room:
    def __init__(self, window: Window) -> None:
        """It reads the file, so it is made in the worker."""
        self.window, self.store = window, window.learner.store
        self.everyone, self.today = report(self.store, window.course), self.store.today()
        self.choose(None)

    @property
    def pupils(self) -> list[Pupil]:
        return [row.pupil for row in self.report.rows]

    @property
    def groups(self) -> list[str]:
        return groups(row.pupil for row in self.everyone.rows)

    def choose(self, group: str | None) -> None:
        """Looks at one class; with None, at all."""
        self.group, self.report = group, self.everyone.of_group(group)
        self.advice, self.mistakes = self.report.advice(), self.report.commonest(self.report.rows)

    def fetch(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        """Runs a job in the worker. Its `InputError` becomes a notice.

        ``then`` may open or close screens, so it is left out if the teacher has gone elsewhere meanwhile.
        """
        asker = self.window.screen

        def run() -> Callable[[], object]:
            try:
                result = job()
            except InputError as error:
                return partial(self.window.tell, error.text)
            return lambda: then(result) if self.window.screen is asker else None

        self.window.worker.submit(run, lambda deliver: deliver())

    def change(self, job: Callable[[], Sequence[Words] | None], *, close: int = 0, slow: bool = False) -> None:
        """Runs a job, reads the class again, closes that many screens, and tells what the job has to say."""
        if self.window.worker.pending and close:
            return  # A double click must not add a pupil twice.
        asker = self.window.screen

        def run() -> Callable[[], None]:
            try:
                told = job()
            except InputError as error:
                return partial(self.window.tell, error.text)
            return partial(finish, told or (), report(self.store, self.window.course), self.store.today())

        def finish(told: Sequence[Words], found: Report, today: tuple[str, ...]) -> None:
            for _ in range(close * (self.window.screen is asker)):
                self.window.back()
            self.everyone, self.today = found, today
            self.choose(self.group if self.group in self.groups else None)
            self.window.tell(*told)

        if slow:
            self.window.tell(msg("One moment…"))
        self.window.worker.submit(run, lambda deliver: deliver())

    def merge(self, paths: Sequence[Path], *, close: int = 0) -> None:
        self.change(lambda: [merge(self.store, paths).sentence()], close=close, slow=True)


class RoomScreen(Screen):
    """Every screen of the teacher's takes a dropped class file or roster."""

    def __init__(self, room: Room) -> None:
        super().__init__(room.window)
        self.room = room

    def drop(self, path: Path) -> bool:
        from tutor.ui.classroom.enrolling import take_file  # Whose screens are themselves of this kind.

        return take_file(self.room, path)


class RoomSheet(RoomScreen, Sheet):
    def groups(self, canvas: Canvas) -> Sequence[Group]:
        return list(self.cards())

    @abstractmethod
    def cards(self) -> Iterator[Group]: ...

    def speech(self) -> Iterator[Words]:
        yield self.title
        for group in self.cards():
            if group.notes:
                yield from (group.title, *group.notes)
