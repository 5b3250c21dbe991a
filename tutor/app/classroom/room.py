"""What the teacher's screens share: the class as it was last read."""

from collections.abc import Iterable

from tutor.app.session import Session
from tutor.records.pupils import Pupil, class_key, groups, lessons_for, tidy
from tutor.records.report import report
from tutor.text import Words


class Room:
    def __init__(self, session: Session) -> None:
        self.session, self.store = session, session.learner.store
        self.group: str | None = None
        self.changed()

    @property
    def pupils(self) -> list[Pupil]:
        return [row.pupil for row in self.report.rows]

    @property
    def in_view(self) -> str:
        """The class that has been chosen, or the only one. Empty if there are several in view, or none."""
        return self.group or (self.groups[0] if len(self.groups) == 1 else "")

    def lessons(self) -> tuple[str, ...]:
        return lessons_for(self.store, self.in_view)

    def members(self, group: str) -> list[Pupil]:
        return [row.pupil for row in self.everyone.of_group(group).rows]

    def known(self, name: str) -> str | None:
        """The class that goes by that name, as it is written here."""
        return next((it for it in self.groups if class_key(it) == class_key(tidy(name))), None)

    def choose(self, group: str | None) -> None:
        """Looks at one class; with None, at all."""
        self.group, self.report = group, self.everyone.of_group(group)
        self.advice, self.mistakes = self.report.advice(), self.report.commonest(self.report.rows)

    def changed(self, *told: Words, close: int = 0) -> None:
        """Reads the class again, closes that many screens, and tells what came of the change."""
        self.read()
        self.session.back(close)
        self.session.tell(*told)

    def read(self) -> None:
        self.session.library.refresh()
        self.everyone = report(self.store, self.session.library.course)
        self.groups = groups(row.pupil for row in self.everyone.rows)
        self.choose(self.known(self.group) if self.group and len(self.groups) > 1 else None)


def short(name: str, among: Iterable[str] = ()) -> str:
    """It loses its middle, unless it would then look like another of ``among``."""
    if len(name) <= 32:
        return name
    start, end = name[:18], name[-13:]
    is_alike = any(it != name and it.startswith(start) and it.endswith(end) for it in among)
    return name if is_alike else f"{start}…{end}"
