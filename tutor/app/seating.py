"""A game at the board, and the question of who has each side when two people play it."""

from collections.abc import Callable
from functools import cache, partial

from tutor.app.intents import Typed
from tutor.app.pages import Card, Cards, Section, noted
from tutor.app.playing import Playing
from tutor.app.session import Session, Showing
from tutor.app.who import class_buttons, pupil_called, pupil_cards
from tutor.course.activity import Activity, Choose, Offer
from tutor.course.outline import Link
from tutor.play.game import Game
from tutor.play.game_view import WHO_PLAYS
from tutor.play.setup import GUEST, OWN
from tutor.play.sides import A_GUEST, YOU, Player, line_up
from tutor.records.learner import Learner
from tutor.records.pupils import Pupil, groups, pupils
from tutor.text import InputError, msg


class Seating(Playing):
    def __init__(self, session: Session, game: Activity, visit: Callable[[Link], None], *, asks: bool = True) -> None:
        """Unless it ``asks``, the sides are named only on request: the answers may have been written in advance."""
        assert isinstance(game, Game)
        game.sides.roll = cache(partial(_player, session.learner))
        super().__init__(session, game, visit)
        self._game, self._asks = game, asks

    def board(self) -> Showing:
        if self._asks and self._game.lacks_players:  # They have gone back from the question.
            self._act(Choose("new"))
        return super().board()

    def _announce(self) -> None:
        super()._announce()
        if self._asks and self._game.lacks_players:
            self._ask()

    def _take(self, offer: Offer, over: bool) -> None:
        if offer == WHO_PLAYS:
            self._ask()
        else:
            super()._take(offer, over)

    def _ask(self) -> None:
        session, depth = self._session, len(self._session.visits)
        everyone = pupils(session.learner.store) if session.learner.has_company else []
        own_class = next((it.group for it in everyone if it.id == session.learner.id), None)

        def seat(white: str, black: str) -> None:
            session.close_down_to(depth)
            self._game.seat(white, black)
            self.view, self._asked = self._game.start(), None
            self._announce()

        def take_white(white: str) -> None:
            if everyone:
                session.show(who_plays, session, everyone, white, partial(seat, white), own_class or None)
            else:
                seat(white, GUEST if white == OWN else OWN)

        session.show(who_plays, session, everyone, None, take_white, own_class or None)


def who_plays(
    session: Session, everyone: list[Pupil], white: str | None, take: Callable[[str], None], group: str | None
) -> Showing:
    """It asks for Black once there is a ``white``. Whoever is signed in comes first, and Enter stands for them."""
    me, question = session.learner.id, msg("Who plays White?") if white is None else msg("Who plays Black?")

    def pick(pupil: str) -> None:
        if (who := OWN if pupil == me else pupil) == white:
            raise InputError(msg("Nobody can play both sides. Choose someone else."))
        take(who)

    def read(line: Typed) -> None:
        if not session.pick(line.text):
            pick(pupil_called(session.learner.store, line.text, session.language))

    def look_at(other: str | None) -> None:
        session.redo(who_plays, session, everyone, white, take, other)

    def card(name: str, who: str, picture: str) -> Card:
        button = session.button(name, A_GUEST if who == GUEST else YOU, None, partial(take, who))
        return noted(button, (picture,), session.say(msg("Nothing is recorded") if who == GUEST else ""))

    free = (it for it in everyone if (OWN if it.id == me else it.id) != white and (it.id == me or it.is_in(group)))
    (section,) = pupil_cards(session, sorted(free, key=lambda it: it.id != me), lambda it: pick(it.id)).sections
    others = list(section.cards)
    own = [] if white == OWN else [others.pop(0) if everyone else card("own", OWN, "K")]
    cards = (*own, card("guest", GUEST, "people"), *others)
    seated = next((it.label for it in everyone if it.id == (me if white == OWN else white)), A_GUEST if white else "?")
    page = Cards(
        (Section(session.say(line_up(seated, "?")), cards),),
        filters=class_buttons(session, groups(everyone), group, look_at),
        obvious=cards[0].button.id,
    )
    how = msg("Type a number, or press Enter for: {choice}.", choice=cards[0].button.label)
    return Showing(page, question, (question,), page.obvious, (how,), on_line=read if everyone else None)


def _player(learner: Learner, who: str) -> Player:
    store = learner.store
    who = learner.id if who == OWN else store.owners().get(who, who)
    pupil = next((it for it in pupils(store) if it.id == who), None)
    if who == learner.id:
        return Player(learner, pupil.label if pupil and pupil.name else None)
    return Player(Learner(store, who=who), pupil.label) if pupil else Player()
