"""What the teacher's screens share: the class as it was last read."""

from tutor.app.session import Session
from tutor.records.pupils import Pupil, groups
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

    def choose(self, group: str | None) -> None:
        """Looks at one class; with None, at all."""
        self.group, self.report = group, self.everyone.of_group(group)
        self.advice, self.mistakes = self.report.advice(), self.report.commonest(self.report.rows)

    def changed(self, *told: Words, close: int = 0) -> None:
        """Reads the class again, closes that many screens, and tells what came of the change."""
        self.session.library.refresh()
        self.everyone = report(self.store, self.session.library.course)
        self.groups = groups(row.pupil for row in self.everyone.rows)
        self.choose(self.group if self.group in self.groups else None)
        self.session.back(close)
        self.session.tell(*told)


def short(name: str) -> str:
    return name if len(name) <= 32 else f"{name[:18]}…{name[-13:]}"
