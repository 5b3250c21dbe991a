"""The pages of the journey: the path, and the shelf of trophies. Each has `numbered`, as in `pages`."""

from typing import NamedTuple

from tutor.app.pages import Button, Card, Section


class Stop(NamedTuple):
    """Its button is gold if it comes next, and "known" if it is behind the learner."""

    button: Button
    picture: tuple[str, ...]
    spoken: tuple[str, ...]
    parts: tuple[bool, ...]
    """Whether each is done. A game by the wayside has none."""
    stars: int | None = None
    note: str = ""
    figure: str | None = None
    """An opponent's drawing, in place of a picture."""


class Today(NamedTuple):
    button: Button
    lead: str
    line: str
    parts: tuple[bool, ...]
    part: int
    """Which of ``parts`` the button opens."""
    others: tuple[Button, ...]
    """What comes after it, which is "known", or instead of it."""


class Rung(NamedTuple):
    """A square of the pawn's file, and the way to a landscape. The button of the one in view is "chosen"."""

    button: Button
    rank: int
    is_finished: bool
    spoken: tuple[str, ...]


class Ladder(NamedTuple):
    title: str
    rungs: tuple[Rung, ...]
    """From the bottom up. The first rank is there only for a teacher's lessons."""
    rank: int
    """Of the learner's pawn."""
    is_queen: bool
    rose_from: int | None
    """Where the pawn stood, if it has just moved up. `Signal.CELEBRATE` says when to show it."""


class Path(NamedTuple):
    landscape: str
    """Its name in assets/landscapes."""
    lead: str
    title: str
    stops: tuple[Stop, ...]
    today: Today
    ladder: Ladder
    guide: str | None
    """The drawing that stands by the next stop, unless the guide is hidden."""
    news: Card | None
    """What has just been won, with the picture of a trophy. It leads to the shelf."""
    tabs: tuple[Button, ...] = ()

    def numbered(self) -> list[Button]:
        stops, rungs = (it.button for it in self.stops), (it.button for it in self.ladder.rungs)
        return [*stops, self.today.button, *self.today.others, *rungs]


class Trophies(NamedTuple):
    """A section for each shelf. A card's picture is a name in assets/trophies, and maybe an opponent who stands on it.

    Its button is "known" if the trophy is won, "gold" if just now, and can be pressed only for a unit's certificate.
    Its note says what it is for.
    """

    shelves: tuple[Section, ...]
    tally: str
    new: str
    """The word for a trophy that has just been won."""

    def numbered(self) -> list[Button]:
        return [card.button for shelf in self.shelves for card in shelf.cards if card.button.enabled]
