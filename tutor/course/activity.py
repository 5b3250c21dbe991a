"""The one interface between an activity and a front end: an action goes in, a view comes out.

Views are plain values. They know no clock, sound or language.
"""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple, Protocol, TypeAlias

import chess

from tutor.rules.marks import Mark
from tutor.text import Words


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


class Command(Enum):
    HINT = "hint"
    UNDO = "undo"
    RESTART = "restart"
    NEXT = "next"
    REPLAY = "replay"
    SHOW_BEST = "show-best"
    CLAIM = "claim"


Answer: TypeAlias = Try | Tap | Choose | Put
Action: TypeAlias = Answer | GoTo | Command


def key(answer: Answer) -> str:
    """A short name for an answer: ``e2e4``, ``e4``, ``yes`` or ``Qd1``."""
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
    stars: int = 0
    rule: str | None = None
    """The page of the rule book that goes with a refusal."""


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


class Summary(NamedTuple):
    """The end of a lesson."""

    stars: int
    solved: int
    exercises: int
    recap: tuple[Words, ...]
    first_unsolved: int | None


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
    facing: chess.Color = chess.WHITE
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
    suggested: Command | None = None
    """The one obvious next action, where it is not on the board."""
    turned: bool = False
    balance: Balance | None = None
    points: tuple[Words, ...] = ()
    """A list that goes under the prompt."""
    title: Words | None = None
    progress: Progress | None = None
    summary: Summary | None = None


class Activity(Protocol):
    """`start` and `act` may search, so a front end with frames calls them off the frame, one at a time."""

    def start(self) -> View: ...

    def act(self, action: Action) -> View: ...

    def leave(self) -> None:
        """The learner goes elsewhere."""
