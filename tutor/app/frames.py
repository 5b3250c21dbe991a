"""What a front end shows. Text is in the learner's language already, with `text.BOLD` round what is bold."""

from enum import Enum
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from tutor.app.pages import Button, Card, Cards, Finale, Form, Grid, Sheet
from tutor.app.paths import Path, Trophies
from tutor.records.preferences import Preferences as Preferences  # A front end gets it from here.

if TYPE_CHECKING:  # Not needed to start.
    from tutor.app.boards import Board, Shot

Page: TypeAlias = "Path | Trophies | Cards | Sheet | Form | Grid | Finale | Board"


class Pips(NamedTuple):
    step: int
    done: tuple[bool, ...]
    names: tuple[str, ...]
    """Of the steps, if a `Jump` leads to any."""
    caption: str


class Header(NamedTuple):
    title: str
    back: Button | None
    buttons: tuple[Button, ...]
    languages: tuple[Button, ...]
    learner: Card | None
    pips: Pips | None
    subtitle: Button | None = None
    """Such as the part of a lesson, which leads to the other parts."""
    trophies: Card | None = None
    """The way to the shelf, with all the learner's stars."""


class Phrases(NamedTuple):
    product: str
    close: str
    chosen: str


class Signal(Enum):
    ARRIVE = "arrive"  # This is another page: the focus starts afresh, and the voice stops.
    PERFORM = "perform"  # Play the page from its start: its top, a board's shots, an ending's stars.
    CELEBRATE = "celebrate"  # Play the news of the path: the pawn's rise, a new trophy.
    FOCUS_BOARD = "focus-board"
    FOCUS_NOTHING = "focus-nothing"  # So that Enter does the obvious.
    PASTE = "paste"  # Send the `Clipboard`.
    PROCEED = "proceed"  # Send `Go.PROCEED` at once: slow work is waiting.
    FETCH_PAPER = "fetch-paper"  # That work is a PDF, whose libraries a browser has left for now.
    FETCH_WORKBOOKS = "fetch-workbooks"  # Likewise for reading a workbook.
    HELP = "help"
    QUIT = "quit"
    CLOSE = "close"  # End now: the work is saved, or its loss has been accepted.


class Say(NamedTuple):
    """It cuts short what is being said."""

    sentences: tuple[str, ...]


class Play(NamedTuple):
    sound: str


class Notice(NamedTuple):
    """Those of one frame stand together, in place of any before them, until the next press. One may be empty."""

    text: str
    kind: str = "news"
    """Or "complaint", about an intent that changed nothing; or "trouble", with a file."""


class PickUp(NamedTuple):
    square: str
    text: str
    shot: "Shot"


class Describe(NamedTuple):
    shot: "Shot"


class Guide(NamedTuple):
    """A hand goes over these squares or buttons, to show how to answer. With none, over the choices."""

    places: tuple[str, ...]


class HandOver(NamedTuple):
    name: str
    data: bytes


class Copy(NamedTuple):
    """For the clipboard. The notice is for when that has worked."""

    text: str
    notice: str


Cue: TypeAlias = Signal | Say | Play | Notice | PickUp | Describe | Guide | HandOver | Copy


class Frame(NamedTuple):
    name: str
    """Of the screen."""
    trail: tuple[int, ...]
    """A number for each open screen, this one last. What a front end keeps of one, such as its scroll, goes by it."""
    language: str
    preferences: Preferences
    phrases: Phrases
    header: Header
    page: Page
    obvious: str | None
    """The button that Enter presses."""
    how: tuple[str, ...]
    """How to answer by typing."""
    cues: tuple[Cue, ...]
