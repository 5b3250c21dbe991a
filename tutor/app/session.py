"""What every screen works with: who is here, the open screens, the buttons in force, and the cues to come."""

import os
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple, ParamSpec, TypeAlias

from tutor.app.class_folder import ClassFolder
from tutor.app.device import Desk, Speakers
from tutor.app.frames import Cue, Notice, Page, Pips, Play, Signal
from tutor.app.intents import BoardIntent, Typed
from tutor.app.library import Library
from tutor.app.pages import Button, Card, Emphasis, Group, Sheet
from tutor.language.language import Language
from tutor.records.learner import Learner
from tutor.text import Words, fold, msg, unmarked

P = ParamSpec("P")
Deed: TypeAlias = Callable[[], object]
Label: TypeAlias = Words | str


class Showing(NamedTuple):
    """What a screen returns: its page, and what it does with anything but a press."""

    page: Page
    title: Label
    speech: tuple[Label, ...]
    """Said when the screen appears, or is asked for again."""
    obvious: str | None = None
    how: tuple[Words, ...] = ()
    offers_settings: bool = False
    pips: Pips | None = None
    subtitle: Button | None = None
    trophies: Card | None = None
    tools: tuple[Button, ...] = ()
    """They stand in the header, in place of its usual buttons."""
    is_projected: bool = False
    """Whether a whole room reads it, so that its text is the largest."""
    on_line: Callable[[Typed], object] | None = None
    """Without it, a line names a button or fills in the form."""
    on_submit: Callable[[str], object] | None = None
    on_paste: Callable[[str], object] | None = None
    on_file: Callable[[Path], bool] | None = None
    """Says whether it has taken the file. It serves the screens over this one too."""
    on_board: Callable[[BoardIntent], object] | None = None
    on_idle: Callable[[], bool] | None = None
    """Says whether there is something new to show."""
    on_leave: Deed | None = None


class Visit:
    """An open screen. A screen is a function that is called for each frame. It gives None if it has led elsewhere."""

    def __init__(self, number: int, name: str, screen: Callable[[], Showing | None]) -> None:
        self.number, self.name, self.screen = number, name, screen
        self.showing = Showing(Sheet(()), "", ())


class Session:
    def __init__(
        self,
        library: Library,
        learner: Learner,
        language: Language,
        greet: Deed,
        desk: Desk | None,
        speakers: Speakers | None,
    ) -> None:
        """``greet`` opens the first screens of whoever has signed in."""
        self.library, self.learner, self.language, self._greet = library, learner, language, greet
        self.desk, self.speakers = desk, speakers
        self.class_folder = None if desk is None else ClassFolder(learner.store, desk)
        self.is_in_browser = False
        self.address: str | None = None
        """Of the site that a browser has the tutor from. A file has none that others could follow."""
        self.fixed_language: str | None = None
        """It outranks what each learner has stored, until somebody chooses another."""
        self.visits: list[Visit] = []
        self.cues: list[Cue] = []
        self.saying: tuple[Label, ...] | None = ()
        """What the next frame says. None stands for the screen's own speech."""
        self.chores: list[Deed] = []
        """Done, in order, once the next frame is out."""
        self.slow_work: Deed | None = None
        self._numbers = count()
        self._deeds: dict[str, tuple[Deed, tuple[Label, ...]]] = {}
        self._spools = ExitStack()
        self._spool: Path | None = None

    @property
    def showing(self) -> Showing:
        """As the screen in view was last built."""
        return self.visits[-1].showing

    @property
    def is_at_first_screen(self) -> bool:
        return len(self.visits) < 2

    def is_showing(self, *screens: Callable[..., object]) -> bool:
        """Whether one of these is the screen in view."""
        return any(it.__name__ == self.visits[-1].name for it in screens)

    def show(self, screen: Callable[P, Showing | None], *args: P.args, **kwargs: P.kwargs) -> None:
        self.visits.append(Visit(next(self._numbers), screen.__name__, partial(screen, *args, **kwargs)))
        self._arrive()

    def redo(self, screen: Callable[P, Showing | None], *args: P.args, **kwargs: P.kwargs) -> None:
        """The screen in view stays, with other arguments."""
        self.visits[-1].screen = partial(screen, *args, **kwargs)

    def back(self, screens: int = 1) -> None:
        self.close_down_to(max(1, len(self.visits) - screens))

    def close_down_to(self, depth: int) -> None:
        while len(self.visits) > depth:
            self._arrive()
            if leave := self.visits.pop().showing.on_leave:
                leave()

    def _arrive(self) -> None:
        self.cues, self.saying = [Signal.ARRIVE, *(it for it in self.cues if isinstance(it, Notice))], None

    def sign_in(self, learner: Learner) -> None:
        self.close_down_to(0)
        self.learner = learner
        self.language = Language(self.fixed_language or learner.language or self.language.code)
        self._greet()

    def renew_learner(self) -> None:
        """After news from elsewhere, which may even be that they are gone."""
        store, who = self.learner.store, self.learner.id
        if self.learner.is_host or who in store.pupils() or who == store.learner():
            self.learner = Learner(store, who=who)
        else:
            self.sign_in(Learner(store))

    def choose_language(self, code: str) -> None:
        self.language, self.fixed_language, self.saying = Language(code), None, None
        self.chores.append(partial(self.learner.choose_language, code))

    def build(self) -> Showing:
        while True:
            self._deeds, visit = {}, self.visits[-1]
            if (showing := visit.screen()) is not None:
                visit.showing = showing
                return showing

    def say(self, *labels: Label) -> str:
        return " ".join(filter(None, (it if isinstance(it, str) else self.language.say(it) for it in labels)))

    def tell(self, *words: Words, kind: str = "news") -> None:
        text = self.say(*words)
        if self._spool is not None:  # A file that came as bytes is known by its name alone.
            text = text.replace(f"{self._spool}{os.sep}", "")
        self.cues.append(Notice(text, kind))

    def play(self, sound: str) -> None:
        if self.learner.preferences.sound:
            self.cues.append(Play(sound))

    def slowly(self, work: Deed, notice: Words | None = None) -> None:
        """Gives a frame with a notice before the work is done."""
        self.slow_work = work
        self.tell(notice or msg("One moment…"))
        self.cues.append(Signal.PROCEED)

    def spool(self) -> Path:
        """An empty folder, for a file that comes or goes as bytes."""
        from tempfile import TemporaryDirectory  # Not needed to start.

        self._spool = Path(self._spools.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        return self._spool

    def close(self) -> None:
        with self._spools:
            self.do_chores()
            self.close_down_to(0)

    def do_chores(self) -> None:
        while self.chores:
            self.chores.pop(0)()

    def offer(self, name: str, deed: Deed, *typed: Label) -> None:
        """Makes an id pressable until the next frame. A line that is one of ``typed`` presses it too."""
        self._deeds[name] = deed, typed

    def button(
        self,
        name: str,
        label: Label,
        icon: str | None,
        deed: Deed | None,
        emphasis: Emphasis = "plain",
        *,
        bare: bool = False,
        also: Iterable[Label] = (),
    ) -> Button:
        """With no deed it is disabled. It may be typed by its label, its id, or ``also``."""
        label = self.say(label)
        if deed is not None:
            self.offer(name, deed, label, name, *also)
        return Button(name, label, icon, emphasis, deed is not None, bare)

    def file_button(self, label: Label, emphasis: Emphasis = "plain") -> Button:
        return Button("choose-file", self.say(label), "file", emphasis, chooses_file=True)

    def option(self, name: str, label: Label, icon: str | None, deed: Deed, *, chosen: bool) -> Button:
        return self.button(name, label, icon, deed, "chosen" if chosen else "plain")

    def group(self, title: Label, *buttons: Button, notes: Iterable[Label] = ()) -> Group:
        return Group(self.say(title), buttons, tuple(map(self.say, notes)))

    def press(self, name: str) -> None:
        if name in self._deeds:
            self._deeds[name][0]()

    def pick(self, line: str) -> bool:
        """Presses the button that a line stands for, by its number or its name, and says whether there is one."""
        showing, wanted = self.showing, fold(line)
        numbers = {str(number): it.id for number, it in enumerate(showing.page.numbered(), 1)}
        named = (
            name
            for name, (_, typed) in self._deeds.items()
            if any(wanted == fold(unmarked(self.say(it))) for it in typed)
        )
        name = (numbers.get(line) or next(named, None)) if line else showing.obvious
        if name is not None:
            self.press(name)
        return name is not None


def sheet(title: Label, groups: Iterable[Group]) -> Showing:
    """A column of groups, which reads out its notes."""
    page = Sheet(tuple(groups))
    return Showing(
        page, title, (title, *(it for group in page.groups if group.notes for it in (group.title, *group.notes)))
    )
