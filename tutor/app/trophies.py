"""Trophies, and their shelf. They are derived from the records, and never stored themselves."""

from collections.abc import Collection, Iterable
from functools import partial
from itertools import cycle
from typing import NamedTuple

from tutor.app.frames import Signal
from tutor.app.journey import LANDSCAPES, Journey
from tutor.app.pages import Card, Cards, Emphasis, Section, noted
from tutor.app.paths import Trophies
from tutor.app.session import Session, Showing
from tutor.authoring.course import mini_games
from tutor.course.logbook import FULL_GAME
from tutor.play.characters import CHARACTERS
from tutor.text import Text, Words, msg, nmsg, pmsg

TITLE = msg("Trophies")
_WON = pmsg("trophy", "Won!")
_FEATS = {
    "castling": (msg("A safe king"), msg("Castle in a game of chess.")),
    "promotion": (msg("A new piece"), msg("Promote a pawn in a game of chess.")),
    "en-passant": (pmsg("trophy", "In passing"), msg("Capture en passant in a game of chess.")),
    "mate": (msg("First mate"), msg("Give checkmate in a game of chess.")),
}


class Trophy(NamedTuple):
    id: str
    name: Words
    how: Words
    picture: tuple[str, ...]
    is_won: bool

    @property
    def is_of_a_game(self) -> bool:
        return self.id != "exam" and not self.id.startswith("unit-")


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
        Trophy(
            "mini-game",
            msg("First mini-game"),
            msg("Win a mini-game against the computer."),
            ("mini-game",),
            any(minis),
        ),
        Trophy(
            "mini-games",
            msg("All the mini-games"),
            msg("Win them all against the computer."),
            ("mini-games",),
            all(minis),
        ),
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


def announce(session: Session, trophies: Iterable[Trophy]) -> tuple[Trophy, ...]:
    """Those of the won ones that the learner has not been told of. Each is news once."""
    fresh = tuple(it for it in trophies if it.id not in session.learner.noticed)
    if fresh:
        session.chores.append(session.learner.notice(it.id for it in fresh))
        session.play("finish")
    return fresh


def headline(count: int) -> Text:
    return nmsg("New trophy", "{n} new trophies", count)


def prizes(session: Session, journey: Journey, shown: tuple[Trophy, ...]) -> tuple[Trophy, ...]:
    """What games have just won, for the page that follows one. Those ``shown`` stay until the page is left."""
    fresh = announce(session, (it for it in won(journey) if it.is_of_a_game))
    if fresh:
        session.cues.append(Signal.CELEBRATE)
    return fresh if Signal.ARRIVE in session.cues else shown + fresh


def with_prizes(session: Session, showing: Showing, new: tuple[Trophy, ...]) -> Showing:
    """A page of cards, led by a card for each new trophy. They open the shelf."""

    def card(it: Trophy) -> Card:
        deed = partial(session.show, shelf, session, [it.id for it in new])
        return noted(session.button(f"prize-{it.id}", it.name, None, deed, "gold"), it.picture, session.say(_WON))

    if not new or not isinstance(page := showing.page, Cards):
        return showing
    section = Section(session.say(headline(len(new))), tuple(map(card, new)))
    speech = section.title, *(it.name for it in new), *showing.speech
    return showing._replace(page=page._replace(sections=(section, *page.sections)), speech=speech)


def _certify(session: Session, unit: int) -> None:
    from tutor.app.own_record import ask_for_certificate  # Not needed to start.

    ask_for_certificate(session, unit)


def shelf(session: Session, new: Collection[str] = ()) -> Showing:
    """``new`` has the ids of those that have just been won."""
    journey, say = Journey(session.library.course, session.learner), session.say

    def card(it: Trophy) -> Card:
        emphasis: Emphasis = "plain" if not it.is_won else "gold" if it.id in new else "known"
        unit = it.id.removeprefix("unit-")
        deed = partial(_certify, session, int(unit)) if it.is_won and unit != it.id else None
        button = session.button(f"trophy-{it.id}", it.name, None, deed, emphasis)
        note = say(_WON if it.is_won else it.how, msg("Your certificate is here.") if deed else "")
        return noted(button, it.picture, note)

    rows, mine = trophies(journey), won(journey)
    tally = [msg("Trophies won: {count} of {all}.", count=len(mine), all=sum(map(len, rows.values())))]
    if journey.stars:
        tally.append(nmsg("You have one star.", "You have {n} stars.", journey.stars))
    shelves = tuple(Section(say(title), tuple(map(card, row))) for title, row in rows.items())
    page = Trophies(shelves, say(*tally), say(pmsg("trophy", "New!")))
    return Showing(page, TITLE, (*tally, *(it.name for it in mine)), "back", (msg("Press Enter to go back."),))
