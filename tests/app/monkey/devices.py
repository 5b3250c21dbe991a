"""The three kinds of computer. Each starts the application as its front end does, and has its own accidents."""

import io
import shutil
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

from tests.app.headless import Inside, Stick, application, course
from tests.app.monkey.supplies import ODD, mangled
from tests.support import RELEASE
from tutor.app.boards import Board
from tutor.app.browser import BrowserApplication, Device, Stored
from tutor.app.frames import Signal
from tutor.app.intents import File, Go, Press, Submit, Typed
from tutor.languages import LOCALES
from tutor.records.exchange import merge
from tutor.records.learner import Learner
from tutor.records.store import Store
from tutor.terminal.terminal import Terminal

_BEGINNINGS = (None, None, None, "school", "school", "school", "veteran", "veteran", "crowd", "turma")


class _Pen(Stick):
    """It may be pulled out, and no line names a file outside it."""

    def folders(self, data, suffixes):
        return super().folders(data, suffixes) if self.folder.exists() else []

    def named_file(self, line):
        return super().named_file(line) if line.startswith(str(self.folder)) and ".." not in line else None


class _Computer(Inside):
    app = None

    def __init__(self, folder, supplies, chance, clock):
        self.folder, self.chance, self.clock, self.files = folder, chance, clock, sorted(supplies.iterdir())
        beginning = chance.choice(_BEGINNINGS)
        self._first_files = [supplies / f"{beginning}.xadrez"] if beginning else []
        folder.mkdir()

    def _begin(self, store):
        if self._first_files:
            merge(store, [self._first_files.pop()])

    def handle(self, intent):
        return self.app.handle(intent)

    def pressing(self, button, page):
        return Press(button.id)

    def submitting(self, text):
        return Submit(text)

    def any_file(self):
        """Its name and its bytes, either of which may be wrong."""
        chance = self.chance
        name, data = (path := chance.choice(self.files)).name, path.read_bytes()
        if chance.random() < 0.15:
            name = chance.choice(("x", ".yaml", "名 前.csv", "a.pdf", "ROOK.YAML", chance.choice(self.files).name))
        return name, chance.choice(
            (*[data] * 6, mangled(chance, data), mangled(chance, data), b"", chance.randbytes(99))
        )

    def close(self):
        if self.app is not None:
            app, self.app = self.app, None
            app.close()
            app.session.learner.store.close()


class Desktop(_Computer):
    has_board = True
    """Whether there are gestures."""

    def __init__(self, folder, supplies, chance, clock):
        super().__init__(folder, supplies, chance, clock)
        self.pen = folder / "PEN"
        shutil.copytree(supplies, self.pen) if chance.random() < 0.7 else self.pen.mkdir()
        if not self._first_files and chance.random() < 0.25:
            shutil.copytree(RELEASE / "folder", folder / "data")

    def start(self, opening=None):
        self.close()
        self._begin(store := Store(self.folder / "data"))
        options = {"desk": _Pen(self.pen), "opening": opening, "language_is_fixed": self.chance.random() < 0.2}
        options |= {"speakers": self} if self.has_board else {}
        self.app = application(self.folder / "data", self.chance.choice(LOCALES), learner=Learner(store), **options)
        self.session.class_folder.clock = self.clock
        return self.app.start(scripted=not self.has_board)

    def problems(self):
        return None, None

    def bringing(self):
        name, data = self.any_file()
        (path := (self.pen if self.pen.exists() else self.folder) / name).write_bytes(data)
        return File(str(self.chance.choice((*[path] * 8, self.pen, self.pen / "gone.csv"))))

    def accident(self):
        """Gives a frame, if one comes of it."""
        chance, away, lessons = self.chance, self.folder / "away", self.folder / "data/lessons"
        match chance.choice(("stick", "lesson", "closing")):
            case "stick":
                self.pen.rename(away) if self.pen.exists() else away.rename(self.pen)
                return self.app.leave() if chance.random() < 0.5 else None
            case "lesson":
                lessons.mkdir(exist_ok=True)
                path = chance.choice([*sorted(lessons.glob("*.yaml")), lessons / "mine.yaml"])
                data = (path if path.exists() else self.files[0].with_name("mine.yaml")).read_bytes()
                path.write_bytes(chance.choice((data + b"\n", mangled(chance, data))))
                if chance.random() < 0.2:
                    path.unlink()
            case _:
                return self.app.leave()
        return None


class Console(Desktop):
    """Everything is typed, and every frame is printed."""

    has_board = False

    def start(self, opening=None):
        frame = super().start(opening)
        self._terminal = Terminal(self.app, plain=self.chance.random() < 0.3)
        return self._printed(frame)

    def handle(self, intent):
        match intent:
            case Go.BACK:
                intent = Typed("menu")
            case File(name):
                intent = Typed(name)
            case Typed(text):
                intent = Typed(text.partition("\n")[0], self._terminal._held)
        frame = self.app.handle(intent)
        return self._printed(self.app.leave() if Signal.QUIT in frame.cues else frame)

    def _printed(self, frame):
        with redirect_stdout(out := io.StringIO()), redirect_stderr(out):
            self._terminal._show(frame)
        return frame

    def pressing(self, button, page):
        numbers = [it.id for it in page.numbered()]
        if button.id in numbers:
            return Typed(str(numbers.index(button.id) + 1))
        return Typed(button.id) if isinstance(page, Board) and button.id in page.commands else Press(button.id)

    def submitting(self, text):
        return Typed(text)


class Browser(_Computer):
    """A list stands in for what the page keeps."""

    has_board = True

    def __init__(self, folder, supplies, chance, clock):
        super().__init__(folder, supplies, chance, clock)
        self._log, self._checkpoint, self._tabs = [], None, 0
        (folder / "licences.txt").touch()

    def start(self, opening=None):
        """A browser has no such ``opening``: its links are among its accidents."""
        if self.app is not None:
            self.app.take_changes()
            if self.chance.random() < 0.7:
                self._log, self._checkpoint = [], self.app.store.checkpoint()
            else:
                self._log, self._checkpoint = [self.app.store.take_changes(whole=True).events], None
        self.close()
        self._tabs += 1
        (home := self.folder / str(self._tabs)).mkdir()
        address = self.chance.choice(("https://site.test/", "file:///aprende-xadrez.html"))
        with patch("tutor.app.browser.read_course", course):
            self.app = BrowserApplication(home, Stored(self._checkpoint, self._log, "f" * 32), address, Device())
        self._begin(self.app.store)
        self.session.learner = Learner(self.app.store)
        return self.app.start()

    def handle(self, intent):
        frame = self.app.handle(intent)
        self.app.take_changes()
        return frame

    def bringing(self):
        return File(*self.any_file())

    def accident(self):
        chance = self.chance
        if chance.random() < 0.3:
            self.app.adapt(Device(*(chance.random() < 0.5 for _ in range(3)), chance.choice((None, [], ["pt"]))))
            return self.app.redraw()
        lesson = chance.choice(list(self.session.library.course.lessons))
        link = chance.choice(
            (f"lesson={lesson}", f"practice={lesson}", "exam", "play=", "play=pawn-war", "%", *ODD[:4])
        )
        return self.app.follow(f"#{link}&lang={chance.choice((*LOCALES, 'en', ''))}")


DEVICES = (Desktop, Browser, Desktop, Console, Desktop, Browser, Desktop)
