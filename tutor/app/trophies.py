"""Trophies, and their shelf. They are derived from the records, and never stored themselves."""

from collections.abc import Collection
from itertools import cycle
from typing import NamedTuple

from tutor.app.journey import LANDSCAPES, Journey, mini_games
from tutor.app.pages import Button, Card, Emphasis, Section
from tutor.app.paths import Trophies
from tutor.app.session import Session, Showing
from tutor.course.logbook import FULL_GAME
from tutor.play.characters import CHARACTERS
from tutor.text import Text, Words, msg, nmsg, pmsg

TITLE = msg("Trophies")
_FEATS = {
    "castling": (msg("A safe king"), msg("Castle in a game.")),
    "promotion": (msg("A new piece"), msg("Promote a pawn in a game.")),
    "en-passant": (pmsg("trophy", "In passing"), msg("Capture en passant in a game.")),
    "mate": (msg("First mate"), msg("Give checkmate in a game.")),
}


class Trophy(NamedTuple):
    id: str
    name: Words
    how: Words
    picture: tuple[str, ...]
    is_won: bool


def trophies(journey: Journey) -> dict[Text, list[Trophy]]:
    """By shelf."""
    games, finish = journey.learner.games, msg("Finish the lessons and pass the challenge.")
    units = [
        Trophy(f"unit-{number}", unit.title, finish, (landscape,), is_finished)
        for number, (unit, is_finished, landscape) in enumerate(
            zip(journey.units, journey.finished, cycle(LANDSCAPES)), 1
        )
    ]
    minis = [games.wins(it.id) > 0 for it in mini_games()]
    feats = [
        Trophy("mini-game", msg("First victory"), msg("Win a mini-game."), ("mini-game",), any(minis)),
        Trophy("mini-games", msg("All the mini-games"), msg("Win every mini-game."), ("mini-games",), all(minis)),
        *(Trophy(feat, name, how, (feat,), feat in games.feats()) for feat, (name, how) in _FEATS.items()),
    ]
    beat = msg("Win a game against this opponent.")
    opponents = [
        Trophy(it.figure, it.name, beat, ("laurel", it.figure), games.wins(FULL_GAME, level) > 0)
        for level, it in CHARACTERS.items()
    ]
    exam = Trophy("exam", msg("From pawn to queen"), msg("Pass the exam."), ("crown",), journey.has_passed)
    return {msg("On the path"): units, msg("At the board"): feats, msg("The great tests"): [*opponents, exam]}


def won(journey: Journey) -> list[Trophy]:
    return [it for row in trophies(journey).values() for it in row if it.is_won]


def shelf(session: Session, new: Collection[str] = ()) -> Showing:
    """``new`` has the ids of those that have just been won."""
    journey, say = Journey(session.library.course, session.learner), session.say

    def card(it: Trophy) -> Card:
        emphasis: Emphasis = "plain" if not it.is_won else "gold" if it.id in new else "known"
        button = Button(f"trophy-{it.id}", say(it.name), None, emphasis, enabled=False)
        note = say(pmsg("trophy", "Won!") if it.is_won else it.how)
        return Card(button, it.picture, (button.label, note), note=note)

    rows, count = trophies(journey), len(mine := won(journey))
    tally: tuple[Words, ...] = (msg("Trophies won: {count} of {all}.", count=count, all=sum(map(len, rows.values()))),)
    if journey.stars:
        tally += (nmsg("You have one star.", "You have {n} stars.", journey.stars),)
    shelves = tuple(Section(say(title), tuple(map(card, row))) for title, row in rows.items())
    page = Trophies(shelves, say(*tally), say(pmsg("trophy", "New!")))
    return Showing(page, TITLE, (*tally, *(it.name for it in mine)), "back", (msg("Press Enter to go back."),))
