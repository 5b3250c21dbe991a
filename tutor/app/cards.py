"""Cards and banners that lead to activities."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from tutor.app.pages import Banner, Card, Emphasis, Section
from tutor.app.session import Label, Session
from tutor.course.outline import Link
from tutor.text import Words, nmsg


class Promise(NamedTuple):
    """What a banner says of its activity."""

    link: Link
    lead: Words
    line: Words
    picture: tuple[str, ...]
    label: Words


def card(
    session: Session,
    link: Link,
    title: Words,
    picture: tuple[str, ...],
    *,
    stars: int | None = None,
    share: float | None = None,
    note: Label = "",
    is_next: bool = False,
    is_known: bool = False,
    name: str = "",
) -> Card:
    name, deed = name or f"{link.kind.value}-{link.target}", partial(follow, session, link)
    emphasis: Emphasis = "primary" if is_next else "known" if is_known else "plain"
    button = session.button(name, title, None, deed, emphasis, also=[link.target])
    note, earned = session.say(note), session.say(nmsg("One star", "{n} stars", stars) if stars else "")
    return Card(button, picture, tuple(filter(None, (button.label, earned, note))), stars, share, note)


def section(session: Session, title: Label, cards: Iterable[Card]) -> Section:
    return Section(session.say(title), tuple(cards))


def banners(session: Session, *promises: Promise) -> tuple[Banner, ...]:
    """The first is the obvious thing to do."""
    found: list[Banner] = []
    for link, lead, line, picture, label in promises:
        name, deed = link.kind.value if found else "continue", partial(follow, session, link)
        button = session.button(name, label, "next", deed, "primary" if found else "gold", also=[line, link.target])
        found.append(Banner(button, session.say(lead), session.say(line), picture))
    return tuple(found)


def follow(session: Session, link: Link) -> None:
    from tutor.app.activities import visit  # Not needed to start.

    visit(session, link)
