"""The home screen: its tabs, the way to the trophies, and the news of what has just been won."""

from functools import partial
from typing import NamedTuple

from tutor.app.frames import Signal
from tutor.app.journey import FIRST_RANK, Journey
from tutor.app.pages import Card, Cards, Emphasis
from tutor.app.path_page import ONWARD, Surveyor
from tutor.app.paths import Path
from tutor.app.session import Label, Session, Showing
from tutor.app.trophies import TITLE, Trophy, announce, headline, prizes, shelf, with_prizes, won
from tutor.course.outline import Link
from tutor.language.labels import PRODUCT
from tutor.text import msg, nmsg, pmsg

_PATH = "lessons"
_TABS = {
    _PATH: (pmsg("tab", "Path"), "path"),
    "practice": (pmsg("tab", "Practise"), "target"),
    "play": (pmsg("tab", "Play"), "flag"),
    "rules": (pmsg("tab", "Rules"), "book"),
}


class _News(NamedTuple):
    """It stays until the learner opens the shelf, or goes on from the path."""

    trophies: tuple[Trophy, ...] = ()
    rose_from: int | None = None
    is_shown: bool = False
    """Whether the path has celebrated it."""


_NO_NEWS = _News()


def home(
    session: Session, tab: str = _PATH, rank: int | None = None, news: _News = _NO_NEWS, new: tuple[Trophy, ...] = ()
) -> Showing:
    """``rank`` is that of the landscape in view, and ``new`` the trophies that the page of games announces itself."""
    journey = Journey(session.library.course, session.learner)
    if tab == "play":
        new = prizes(session, journey, new)
    if fresh := _take_news(session, journey, news):
        news, rank = fresh, ONWARD if fresh.rose_from else rank
    if tab == _PATH and news.trophies and not news.is_shown:
        news = news._replace(is_shown=True)
        session.cues.append(Signal.CELEBRATE)
    session.redo(home, session, tab, rank, news, new)

    def turn_to(other: str, landscape: int | None = None) -> None:
        session.redo(home, session, other, landscape, news)
        session.cues.append(Signal.PERFORM)
        session.saying = None

    def go(back_to: int, link: Link) -> None:
        from tutor.app.activities import visit  # Not needed to start.

        session.redo(home, session, tab, back_to)
        visit(session, link)

    def open_shelf() -> None:
        session.redo(home, session, tab, rank)
        session.show(shelf, session, [it.id for it in (*news.trophies, *new)])

    told = _told(session, journey, news)
    page: Path | Cards
    if tab == _PATH:
        page = Surveyor(session, journey, go, partial(turn_to, tab)).path(rank, news.rose_from)
        if told:
            button = session.button("news", told[0], None, open_shelf)
            page = page._replace(news=Card(button, news.trophies[-1].picture, told, note=told[1]))
        obvious, line = page.today.button.id, page.today.line
        speech: tuple[Label, ...] = (page.title, page.today.lead, line, *(it.label for it in page.today.others))
    else:
        page = _cards(session, tab)
        promises = [words for it in page.banners for words in (it.lead, it.line)]
        heading = [page.sections[0].title] if page.obvious else []
        speech = (_TABS[tab][0], *(promises or heading))
        obvious, line = _obvious(page)
    tabs = tuple(
        session.button(f"tab-{it}", name, icon, partial(turn_to, it), "chosen" if it == tab else "plain", also=[it])
        for it, (name, icon) in _TABS.items()
    )
    emphasis: Emphasis = "study" if told else "plain"
    button = session.button("trophies", TITLE, "trophy", open_shelf, emphasis)
    stars = [session.say(nmsg("One star", "{n} stars", journey.stars))] if journey.stars else []
    showing = Showing(
        page._replace(tabs=tabs),
        PRODUCT,
        (*told, *speech),
        obvious or None,
        (msg("Type a number, or press Enter for: {choice}.", choice=line),) if obvious else (),
        offers_settings=True,
        trophies=Card(button, (), (button.label, *stars, *told), journey.stars, note=": ".join(told)),
    )
    return with_prizes(session, showing, new)


def _take_news(session: Session, journey: Journey, news: _News) -> _News | None:
    """``news`` together with what has been won since home last looked. None if nothing has."""
    mine, was_queen = won(journey), "exam" in session.learner.noticed
    if not (fresh := announce(session, mine)):
        return None
    before = FIRST_RANK + sum(it.id.startswith("unit-") for it in mine if it not in fresh)
    has_risen = not was_queen and (before < journey.rank or journey.has_passed)
    return _News((*news.trophies, *fresh), news.rose_from or (before if has_risen else None))


def _told(session: Session, journey: Journey, news: _News) -> tuple[str, ...]:
    """What the news is, and the name of its last trophy."""
    if not news.trophies:
        return ()
    what = headline(len(news.trophies))
    if news.rose_from and len(news.trophies) == 1:
        risen = msg("Your pawn is now a queen!") if journey.has_passed else msg("Your pawn moves up!")
        return session.say(what), session.say(risen)
    return session.say(what), session.say(news.trophies[-1].name)


def _cards(session: Session, tab: str) -> Cards:
    # None of these is needed to start.
    if tab == "play":
        from tutor.app.play_page import play_page

        return play_page(session)
    from tutor.app.card_tabs import practice_page, rules_page

    return practice_page(session) if tab == "practice" else rules_page(session)


def _obvious(page: Cards) -> tuple[str, str]:
    """The id of the button that Enter presses, and its name. Both are empty if there is none."""
    if button := next((it for it in page.numbered() if it.id == page.obvious), None):
        return button.id, button.label
    return (page.banners[0].button.id, page.banners[0].line) if page.banners else ("", "")
