"""The one interface between an activity and the application: an action goes in, a view comes out.

Views are plain values. They know no clock, sound or language.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from tutor.course.outline import Link
from tutor.text import Words

if TYPE_CHECKING:
    import chess

    from tutor.rules.marks import Mark


class Try(NamedTuple):
    """An attempt at a move, legal or not."""

    move: chess.Move


class Tap(NamedTuple):
    square: chess.Square


class Choose(NamedTuple):
    choice: str


class Put(NamedTuple):
    """A piece from the tray put on a square."""

    piece: chess.Piece
    square: chess.Square


class GoTo(NamedTuple):
    step: int


class Paste(NamedTuple):
    """A FEN or a game."""

    text: str


class Command(Enum):
    HINT = "hint"
    UNDO = "undo"
    RESTART = "restart"
    NEXT = "next"
    REPLAY = "replay"
    SHOW_BEST = "show-best"
    CLAIM = "claim"
    SKIP = "skip"
    PROCEED = "proceed"  # sent by the application for a view that is `pending`
    PASTE = "paste"  # the application answers it with a `Paste`


AIDS = frozenset({Command.HINT, Command.UNDO, Command.RESTART, Command.SHOW_BEST})
"""What helps with an exercise."""

Answer: TypeAlias = Try | Tap | Choose | Put
Action: TypeAlias = Answer | GoTo | Paste | Command


class Offer(NamedTuple):
    """A button. It leads to an action, to another activity, or with None back to where the learner came from."""

    id: str
    label: Words
    icon: str
    to: Action | Link | None
    enabled: bool = True


def key(answer: Answer) -> str:
    """A short name for an answer: ``e2e4``, ``e4``, ``yes`` or ``Qd1``."""
    import chess

    match answer:
        case Try(move):
            return move.uci()
        case Tap(square):
            return chess.square_name(square)
        case Choose(choice):
            return choice
        case Put(piece, square):
            return piece.symbol() + chess.square_name(square)


class Pause(Enum):
    """How long a scene deserves before the next one."""

    NONE = "none"
    BEAT = "beat"
    STUDY = "study"


class Tally(NamedTuple):
    """A caption that changes with the position, and maybe a count towards a limit."""

    label: Words
    reached: int = 0
    limit: int = 0


class Scene(NamedTuple):
    """A position to show."""

    pieces: Mapping[chess.Square, chess.Piece]
    stars: frozenset[chess.Square] = frozenset()
    marks: tuple[Mark, ...] = ()
    move: chess.Move | None = None
    """The move that led here."""
    refused: chess.Move | None = None
    """An attempt that slides back."""
    pause: Pause = Pause.NONE
    cut: bool = False
    """Whether it has nothing to do with the scene before, so that no piece glides."""
    tally: Tally | None = None
    told: Words | None = None
    """The move in words, for whoever cannot see it."""


class Tone(Enum):
    SUCCESS = "success"
    REFUSAL = "refusal"
    MISS = "miss"
    HINT = "hint"
    NOTE = "note"


class Feedback(NamedTuple):
    tone: Tone
    title: Words
    sentences: tuple[Words, ...] = ()
    """The first is shown, and so is short and stands alone. The rest wait behind “Why?”."""
    stars: int = 0
    rule: str | None = None
    """The page of the rule book that goes with a refusal."""
    is_news: bool = True
    """Else it stands from an earlier view, and is neither sounded nor said again."""
    celebrates: bool = False
    """Whether it is a victory, and not just a right answer."""
    help: Words | None = None
    """What to do about it, shown under the first sentence: a hint that comes unasked, or the right answer."""

    def left_standing(self) -> Feedback:
        return self._replace(is_news=False)


class Balance(NamedTuple):
    """Pieces on the two pans of a balance. It stays level until it is let go, so as not to answer a question."""

    left: tuple[chess.Piece, ...]
    right: tuple[chess.Piece, ...]
    released: bool = True


class Choice(NamedTuple):
    id: str
    label: Words
    right: bool | None = None
    """None until it has been chosen."""


class Progress(NamedTuple):
    step: int
    done: tuple[bool, ...]
    jumps: bool = True
    """Whether `GoTo` leads to any step."""
    first: int = 0
    """The step that the first of ``done`` stands for. ``step`` is counted from there."""


class Finding(NamedTuple):
    """Whether a rule is known or a part is done, with the way to it."""

    title: Words
    known: bool
    link: Link | GoTo


class Summary(NamedTuple):
    """The end of a lesson, a round or the exam."""

    heading: Words
    note: tuple[Words, ...]
    exits: tuple[Offer, ...]
    """The last is the obvious one."""
    stars: int | None = None
    celebrates: bool = False
    recap: tuple[Words, ...] = ()
    findings: tuple[Finding, ...] = ()
    ideas: tuple[Words, ...] = ()
    """Wrong ideas, each named and set right."""
    is_finished: bool = True
    """Else the recap is of what is still to come, and has no ticks."""


class Switch(NamedTuple):
    """A setting. It is changed by choosing the id of one of its options; those in force are `right`."""

    label: Words | None
    options: tuple[Choice, ...]


class Score(NamedTuple):
    """A game's moves in English notation, with the pieces captured up to the one in view."""

    moves: tuple[str, ...]
    first_ply: int
    shown: int
    """How many of the moves lead to the position in view. `GoTo` changes it."""
    captured: tuple[chess.Piece, ...]
    repeated: tuple[int, ...] = ()
    """Once a position has stood three times, how many moves led to each."""


class Mode(Enum):
    """What the board is for."""

    WATCH = "watch"
    MOVE = "move"
    TAP = "tap"
    PUT = "put"
    WRITE = "write"


class View(NamedTuple):
    scenes: tuple[Scene, ...]
    """To be shown in order. The last one stays."""
    prompt: Words
    facing: chess.Color = True  # White
    status: Words | None = None
    feedback: Feedback | None = None
    mode: Mode = Mode.WATCH
    movers: frozenset[chess.Square] = frozenset()
    """The pieces that can be picked up."""
    legal: tuple[chess.Move, ...] = ()
    dots: bool = False
    """Whether a picked piece shows where it can go."""
    choices: tuple[Choice, ...] = ()
    tray: tuple[chess.Piece, ...] = ()
    offers: frozenset[Command] = frozenset()
    tools: tuple[Command | Offer, ...] = ()
    """The row of buttons that is always there. A command that is not on offer is greyed."""
    buttons: tuple[Offer, ...] = ()
    suggested: Command | Offer | None = None
    """The one obvious next action, where it is not on the board."""
    pending: bool = False
    """Whether the activity has more to do by itself, such as the computer's move."""
    switches: tuple[Switch, ...] = ()
    score: Score | None = None
    goal: str | None = None
    """The name of an exercise's goal, for its picture."""
    pace: tuple[int, int] | None = None
    """Where moves are counted: how many have been made, and the fewest that do it."""
    figure: str | None = None
    """The drawing of the opponent, in ``assets/figures``."""
    turned: bool = False
    balance: Balance | None = None
    points: tuple[Words, ...] = ()
    """A list that goes under the prompt, which is then its heading."""
    title: Words | None = None
    subtitle: Offer | None = None
    """Where in the activity this is, which is also the way to the rest of it."""
    progress: Progress | None = None
    summary: Summary | None = None


class Activity(ABC):
    lacks: frozenset[Command] = frozenset()
    """The commands that none of its boards offers, and that the help therefore leaves out."""
    has_players = False
    """Whether it is a game, in which another pupil may have a side."""

    @abstractmethod
    def start(self) -> View: ...

    @abstractmethod
    def act(self, action: Action) -> View: ...

    def is_stale(self) -> bool:
        """Whether its file has changed, which `Command.PROCEED` takes in."""
        return False

    def example(self) -> Action | None:
        """A right thing to do now, for showing a beginner how to answer."""
        return None

    def prepare(self) -> None:
        """Called while the learner looks at a view: the time to get the next one ready."""
        return

    def leave(self) -> None:
        """The learner goes elsewhere."""
        return
