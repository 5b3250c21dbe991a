"""The kinds of page, but for the board. Each lists in `numbered` the buttons that a typed number stands for."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

Emphasis: TypeAlias = Literal["plain", "primary", "gold", "chosen", "wrong", "grave", "known", "study"]


class Button(NamedTuple):
    id: str
    label: str
    icon: str | None = None
    emphasis: Emphasis = "plain"
    enabled: bool = True
    bare: bool = False
    """Whether only its icon is shown. The label is still spoken."""
    chooses_file: bool = False
    """In place of a press, the front end lets a file be chosen, and sends it. A browser allows that only at once."""


class Portrait(NamedTuple):
    piece: str
    color: str


class Thumbnail(NamedTuple):
    """A small board, with squares by name and pieces by FEN letter."""

    pieces: dict[str, str]
    black_below: bool
    move: tuple[str, str] | None = None


class Card(NamedTuple):
    button: Button
    picture: tuple[str, ...] | Portrait
    """That of a gold card is a trophy's."""
    spoken: tuple[str, ...]
    stars: int | None = None
    share: float | None = None
    """How full its bar is, if it has one."""
    note: str = ""
    line: str = ""
    """A sentence under the title."""
    key: Button | None = None
    """What a press on the card does, in a word. A card that has one is large, and the key has its button's id."""
    figure: str | None = None
    """A drawing in ``assets/figures``, in place of the picture."""
    board: Thumbnail | None = None


class Section(NamedTuple):
    title: str
    cards: tuple[Card, ...]
    guide: str | None = None
    """The guide's drawing beside the title."""


class Banner(NamedTuple):
    button: Button
    lead: str
    line: str
    picture: tuple[str, ...]


class Cards(NamedTuple):
    sections: tuple[Section, ...]
    banners: tuple[Banner, ...] = ()
    tabs: tuple[Button, ...] = ()
    filters: tuple[Button, ...] = ()
    obvious: str | None = None
    """The button that Enter presses, where that is not the first banner's."""

    def numbered(self) -> list[Button]:
        return [card.button for it in self.sections for card in it.cards] + [it.button for it in self.banners]


class Group(NamedTuple):
    title: str
    buttons: tuple[Button, ...] = ()
    notes: tuple[str, ...] = ()


class Sheet(NamedTuple):
    groups: tuple[Group, ...]
    layout: Literal["column", "welcome", "question"] = "column"
    portraits: tuple[Portrait, ...] = ()

    def numbered(self) -> list[Button]:
        groups = self.groups[:1] if self.layout == "welcome" else self.groups
        return usable(button for group in groups for button in group.buttons)


class Field(NamedTuple):
    label: str
    longest: int
    text: str = ""
    takes_lists: bool = False
    """Whether several pasted lines are for the application, and not for the field."""


class Form(NamedTuple):
    """What is being typed stays in the front end, which sends it in a `Submit` for the last of the buttons."""

    field: Field | None
    buttons: tuple[Button, ...]
    layout: Literal["keypad", "list", "portrait", "text"]
    """That of ``text`` has a field of several lines, and its ``lines`` are notes under it."""
    heading: str = ""
    warnings: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()
    portrait: Portrait | None = None
    pickers: tuple[Section, ...] = ()
    groups: tuple[Group, ...] = ()
    """Above a list."""
    ticks: tuple[Group, ...] = ()
    """A list whose rows are ticked where their buttons are chosen."""

    def numbered(self) -> list[Button]:
        pictures = [card.button for picker in self.pickers for card in picker.cards]
        return pictures + [button for group in (*self.groups, *self.ticks) for button in group.buttons]


class GridRow(NamedTuple):
    pupil: Card
    cells: tuple[tuple[str, int], ...]
    """For each rule, a state of the grid's key, and the percentage of the last tries that were right."""
    passed: bool | None


class Grid(NamedTuple):
    lead: Group
    orders: tuple[Button, ...]
    group: str
    """The class's name, if the rows are of one."""
    key: dict[str, str]
    note: str
    rules: tuple[str, ...]
    exam: str
    rows: tuple[GridRow, ...]

    def having(self, row: GridRow, state: str) -> str:
        return " · ".join(rule for rule, cell in zip(self.rules, row.cells, strict=True) if cell[0] == state)

    def numbered(self) -> list[Button]:
        return [*(row.pupil.button for row in self.rows), *self.lead.buttons, *self.orders]


class Finale(NamedTuple):
    heading: str
    note: str
    stars: int | None
    celebrates: bool
    recap: tuple[str, ...]
    ideas: tuple[str, ...]
    findings: tuple[Button, ...]
    exits: tuple[Button, ...]
    guide: str | None = None
    """The guide's drawing for its mood, unless it is hidden."""
    ticks: bool = True
    """Whether the recap has been learnt, and so is ticked."""

    def numbered(self) -> list[Button]:
        return usable((*self.findings, *self.exits))


def noted(button: Button, picture: tuple[str, ...] | Portrait, note: str = "") -> Card:
    """A card that is spoken as its label and its note."""
    return Card(button, picture, tuple(filter(None, (button.label, note))), note=note)


def usable(buttons: Iterable[Button]) -> list[Button]:
    return [button for button in buttons if button.enabled]
