"""A room of computers that share a stick, each a headless application."""

import shutil
from contextlib import closing, contextmanager

from tests.app.headless import Headless, Stick, as_intent, solutions
from tests.app.walk import buttons
from tutor.app.frames import Signal
from tutor.app.intents import Clipboard, Submit


class Computer(Headless):
    """Its clock stands still until `wait`."""

    def __init__(self, folder, stick, locale="pt"):
        super().__init__(folder, locale, desk=Stick(stick), language_is_fixed=False)
        self.now, self.store = 0, self.session.learner.store
        self.session.class_folder.clock = lambda: self.now
        self.wait(0)

    def wait(self, seconds):
        self.now, cues = self.now + seconds, []
        while Signal.CLOSE not in cues and (news := self.app.idle()):
            cues += self._take(news)
        return cues

    def leave(self):
        """Says whether the window may close."""
        return Signal.CLOSE in self._take(self.app.leave())

    def tap(self, label):
        """The button or the card that reads so."""
        return self.send(next(it.id for it in buttons(self.page) if label in (it.label, it.id) and it.enabled))

    def add_list(self, *rows):
        self.send(Clipboard("\n".join(("Nome;Turma", *rows))))
        return self.send(Submit(""))

    def choose_folder(self):
        self.send("folder")
        self.send(self.page.groups[0].buttons[0].id)

    def solve(self, lesson, steps):
        """That many of the first steps. The one that follows is seen, if it only shows something."""
        self.send(f"lesson-{lesson}")
        for solution in solutions(lesson)[:steps]:
            self.send(*map(as_intent, solution), "next")


@contextmanager
def wiped_afterwards(folder, stick, locale="pt"):
    with closing(Computer(folder, stick, locale)) as computer:
        yield computer
    shutil.rmtree(folder)
