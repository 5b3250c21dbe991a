"""The board page. It has all that a gesture or an animation needs, so that no front end has to know the rules."""

from typing import NamedTuple

from tutor.app.pages import Button, Group

FILES, RANKS = "abcdefgh", "12345678"
SQUARES = tuple(file + rank for rank in RANKS for file in FILES)


def is_light(square: str) -> bool:
    return (FILES.index(square[0]) + RANKS.index(square[1])) % 2 == 1


class Glyph(NamedTuple):
    """A `Shape` on a square. An arrow starts at ``origin``, and a knight's goes by way of ``turn``."""

    shape: str
    square: str
    origin: str | None = None
    turn: str | None = None


class Meter(NamedTuple):
    label: str
    reached: int
    limit: int
    is_notation: bool


class Shot(NamedTuple):
    """A position, and how it comes out of the one before."""

    pieces: dict[str, str]
    stars: tuple[str, ...]
    glyphs: tuple[Glyph, ...]
    move: tuple[str, str] | None
    refused: tuple[str, str] | None
    pause: str
    cut: bool
    meter: Meter | None
    told: tuple[str, ...]
    """The move and the new marks, for the voice."""
    words: str
    """What is new in it, for whoever cannot see it."""
    travels: dict[str, str]
    """For each piece that is new on its square, where it came from."""
    taken: dict[str, str]
    collected: tuple[str, ...]
    sound: str | None


class Grip(NamedTuple):
    """A piece that can be picked up."""

    targets: tuple[str, ...]
    promotions: dict[str, dict[str, str]]
    """For each target that needs a new piece, the squares on which the pieces are offered."""
    rooks: tuple[str, ...]
    """The learner's pieces on which a press tries to castle, and does not pick them up."""


class Remark(NamedTuple):
    tone: str
    title: str
    text: str
    """One sentence."""
    stars: int
    more: str = ""
    """The rest of the reasoning, once it has been asked for. It goes under ``text``."""
    buttons: tuple[Button, ...] = ()
    """Those that belong with these words, such as “Why?”."""
    celebrates: bool = False
    help: str = ""
    """A hint that comes unasked, or the right answer. It goes last, and its marks are on the board."""
    folded: str = ""
    """What ``more`` will be, for a front end that gives it all at once."""


class Scales(NamedTuple):
    pans: tuple[tuple[str, ...], ...]
    weights: tuple[int, ...]
    """None are given until the scales are let go."""
    words: str


class MoveList(NamedTuple):
    moves: tuple[str, ...]
    first_ply: int
    shown: int
    captured: tuple[str, ...]
    repeated: tuple[int, ...]


class Vocabulary(NamedTuple):
    letters: dict[str, str]
    pieces: dict[str, str]
    picked: dict[str, str]
    key: str
    board: str
    reach: str
    promote: str
    steps: tuple[str, str]


class Chalk(NamedTuple):
    """What the teacher has drawn on a projected board. The right button draws there, and so does any with the pen."""

    strokes: tuple[Glyph, ...]
    has_pen: bool
    words: str


class Board(NamedTuple):
    shots: tuple[Shot, ...]
    """In order. The last one stays, and the rest of the page is about it."""
    black_below: bool
    turned: bool
    mode: str
    grips: dict[str, Grip]
    dots: bool
    names: dict[str, str]
    """What each square is called, with what is on it."""
    prompt: str
    points: tuple[str, ...]
    status: str
    picture: tuple[str, ...]
    remark: Remark | None
    scales: Scales | None
    tray: tuple[str, ...]
    moves: MoveList | None
    choices: tuple[Button, ...]
    switches: tuple[Group, ...]
    tools: tuple[Button, ...]
    buttons: tuple[Button, ...]
    commands: tuple[str, ...]
    """The buttons that are typed as words, and so have no number."""
    also: str
    """A sentence with the words that can be typed in this activity."""
    pending: bool
    """Whether to send `Go.PROCEED` once the shots have been seen."""
    vocabulary: Vocabulary
    guide: str | None = None
    """The guide's drawing for its mood, unless it is hidden."""
    figure: str | None = None
    """The opponent's drawing."""
    pace: tuple[int, int] | None = None
    """The moves made, and the fewest that do it. ``status`` has it in words."""
    chalk: Chalk | None = None
    """Only on a projector, which has large coordinates round the board too."""

    def actions(self) -> tuple[Button, ...]:
        """The buttons that are neither answers nor settings."""
        return *self.tools, *(self.remark.buttons if self.remark else ()), *self.buttons

    def numbered(self) -> list[Button]:
        rest = (it for it in self.actions() if it.enabled and it.id not in self.commands)
        return [*self.choices, *(it for switch in self.switches for it in switch.buttons), *dict.fromkeys(rest)]
