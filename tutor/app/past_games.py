"""Finished games: the list of them, and each one's page with its moments."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from tutor.app.journey import Journey
from tutor.app.pages import Card, Cards, Section, noted
from tutor.app.playing import Playing
from tutor.app.posters import poster, thumbnail
from tutor.app.remarks import guide
from tutor.app.session import Deed, Label, Session, Showing
from tutor.app.trophies import Trophy, prizes, with_prizes
from tutor.course.logbook import FULL_GAME
from tutor.course.outline import Kind, Link
from tutor.play.characters import CHARACTERS, next_opponent
from tutor.play.moments import Moment
from tutor.play.revisits import MomentRun, PastGame, Replay
from tutor.rules.positions import after
from tutor.text import InputError, msg, nmsg

Follow: TypeAlias = Callable[[Link], None]
YOUR_GAMES = msg("Your games")
_ON_A_PAGE = 12


def past_games(session: Session) -> list[PastGame]:
    """The latest first. One whose ending was taken back is not among them while it goes on."""
    kept = session.learner.game(FULL_GAME)
    going_on = kept.get("key") if isinstance(kept, dict) else None
    finished = session.learner.games.finished()
    return [PastGame(key, game, day) for key, game, day in finished if isinstance(game, dict) and key != going_on]


def listing(session: Session, follow: Follow, first: int = 0) -> Showing:
    def card(game: PastGame) -> Card:
        character, deed = game.setup.character, partial(follow, Link(Kind.PLAYED, game.key))
        title = session.language.plain(game.outcome)
        made = _card(session, f"played-{game.key}", title, ("K", "k"), deed, f"{game.day:%d/%m/%Y}")
        return made._replace(figure=character and character.figure)

    games, last = past_games(session), first + _ON_A_PAGE
    cards = list(map(card, games[first:last]))
    if games[last:]:
        older = partial(session.show, listing, session, follow, last)
        cards.append(_card(session, "older", msg("Earlier games"), ("more",), older))
    heading = session.say(msg("Which game do you want to see again?"))
    return Showing(Cards((Section(heading, tuple(cards)),)), YOUR_GAMES, (heading,), offers_settings=True)


def past_game(session: Session, game: PastGame, follow: Follow, new: tuple[Trophy, ...] = ()) -> Showing:
    new = prizes(session, Journey(session.library.course, session.learner), new)
    session.redo(past_game, session, game, follow, new)

    def replay() -> None:
        if (table := game.table()) is None:
            raise InputError(msg("The moves of this game cannot be read."))
        Playing(session, Replay(session.learner, game, table), follow).start()

    def challenge(level: int) -> None:
        session.back()
        follow(Link(Kind.OPPONENT, str(level)))

    level = next_opponent(session.learner.games)
    opponent = CHARACTERS[level]
    whole = _card(session, "replay", msg("See the whole game"), ("replay",), replay)
    another = _card(session, f"opponent-{level}", msg("New game"), (), partial(challenge, level), opponent.against)
    onward = whole, another._replace(figure=opponent.figure)
    moments = moments_section(session, game, follow)
    sections = (moments, Section(session.say(msg("What next?")), onward))
    page = Cards(sections if moments.cards else (moments._replace(cards=onward),))
    speech = (moments.title, *(words for it in moments.cards for words in (it.button.label, it.line)))
    return with_prizes(session, Showing(page, msg("Your game"), speech, offers_settings=True), new)


def moments_section(session: Session, game: PastGame, follow: Follow) -> Section:
    def open_moment(moment: Moment) -> None:
        topic = session.library.course.lessons[moment.theme.topic].title
        Playing(session, MomentRun(moment, topic), follow).start()

    def card(moment: Moment) -> Card:
        theme, (name, board, move) = moment.theme, moment
        # A move that was missed is not drawn, since it is the answer.
        shows_move = theme.is_proud or name == "hung"
        art = thumbnail(after(board, move), board.turn, move) if shows_move else thumbnail(board, board.turn)
        key = msg("Do it again") if theme.is_proud else msg("Try it"), "replay", partial(open_moment, moment)
        return poster(session, f"moment-{name}", theme.title, theme.line, art, key, is_to_mend=not theme.is_proud)

    cards, title = tuple(map(card, game.moments())), game.outcome
    if cards:
        title = nmsg(
            "{result} A moment from your game", "{result} {n} moments from your game", len(cards), result=title
        )
    is_won = game.winner is not None and game.own in (None, game.winner) and not game.is_led
    return Section(session.say(title), cards, guide(session, "cheering" if is_won else "calm"))


def _card(session: Session, name: str, title: Label, picture: tuple[str, ...], deed: Deed, note: Label = "") -> Card:
    return noted(session.button(name, title, None, deed), picture, session.say(note))
