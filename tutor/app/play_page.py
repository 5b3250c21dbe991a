"""The page of games. It is imported on use, because it reads the mini-games."""

from collections.abc import Iterator
from functools import partial

from tutor.app.cards import Promise, banners, card, follow, section
from tutor.app.pages import Card, Cards
from tutor.app.past_games import YOUR_GAMES, moments_section, past_games
from tutor.app.posters import poster
from tutor.app.session import Label, Session
from tutor.authoring.games import read_games
from tutor.course.logbook import FULL_GAME
from tutor.course.outline import Kind, Link
from tutor.play import free_board
from tutor.play.characters import CHARACTERS, next_opponent
from tutor.play.setup import unfinished
from tutor.text import msg, nmsg, pmsg


def play_page(session: Session) -> Cards:
    """The obvious choice is the unfinished game, or else the first character that has not been beaten."""
    learner, past = session.learner, past_games(session)
    going_on = unfinished(learner.game(FULL_GAME))
    rival = going_on.level if going_on and going_on.character else None
    obvious = rival if going_on else next_opponent(learner.games)

    def opponent(level: int) -> Card:
        it, deed = CHARACTERS[level], partial(follow, session, Link(Kind.OPPONENT, str(level)))
        key = (msg("Continue"), "next", deed) if level == rival else (pmsg("button", "Play"), "replay", deed)
        note = _wins(learner.games.wins(FULL_GAME, level))
        return poster(
            session, f"opponent-{level}", it.name, it.line, it.figure, key, note=note, is_next=level == obvious
        )

    sections = (
        section(session, msg("Who do you want to play with?"), map(opponent, CHARACTERS)),
        *(moments_section(session, it, partial(follow, session)) for it in past[:1]),
        section(session, msg("Mini-games"), _mini_games(session)),
        section(session, msg("More ways to play"), _others(session, has_played=bool(past))),
    )
    page = Cards(tuple(it for it in sections if it.cards))
    if obvious is not None:
        return page._replace(obvious=f"opponent-{obvious}")
    lead, line = msg("Carry on where you left off"), msg("Between two people")
    return page._replace(
        banners=banners(session, Promise(Link(Kind.GAME), lead, line, ("K", "k"), msg("Continue"))),
    )


def _wins(count: int) -> Label:
    return nmsg("One win", "{n} wins", count) if count else ""


def _mini_games(session: Session) -> Iterator[Card]:
    learner = session.learner
    for lesson in session.library.course.lessons:
        for it in read_games().values():
            if it.lesson == lesson:
                note = msg("Unfinished") if unfinished(learner.game(it.id)) else _wins(learner.games.wins(it.id))
                yield card(session, Link(Kind.GAME, it.id), it.title, it.picture, note=note)


def _others(session: Session, *, has_played: bool) -> Iterator[Card]:
    yield card(session, Link(Kind.GAME, FULL_GAME), msg("As Black, or with two players"), ("K", "k"))
    yield card(session, Link(Kind.FREE_BOARD), free_board.TITLE, ("board",), name="free-board")
    if has_played:
        yield card(session, Link(Kind.PLAYED), YOUR_GAMES, ("replay",), name="played")
