"""Who are you? The first screen of a computer with several learners, and the cards by which pupils are picked."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from tutor.app.intents import Typed
from tutor.app.pages import Button, Card, Cards, Portrait, Section, noted
from tutor.app.session import Session, Showing
from tutor.language.language import Language
from tutor.records.events import HOST
from tutor.records.learner import Learner
from tutor.records.pupils import Pupil, as_pupil, groups, pupils, tidy
from tutor.records.store import Store
from tutor.text import InputError, UsageError, fold, msg, pmsg

FIGURES = "NRQBKP"
# The same in every theme, since a child knows their picture by its colour.
GROUNDS = (
    ("#2A9D8F", pmsg("colour", "Teal")),
    ("#F28C28", pmsg("colour", "Orange")),
    ("#3D7DD8", pmsg("colour", "Blue")),
    ("#F2C832", pmsg("colour", "Yellow")),
    ("#9160C9", pmsg("colour", "Purple")),
    ("#6DB33F", pmsg("colour", "Green")),
    ("#DB4545", pmsg("colour", "Red")),
    ("#F08CB8", pmsg("colour", "Pink")),
)


def who(session: Session, group: str | None = None) -> Showing | None:
    """With fewer than two pupils, it signs in the only learner instead."""
    store = session.learner.store

    def enter(pupil: str | None) -> None:
        session.sign_in(Learner(store, who=pupil))

    def read(line: Typed) -> None:
        if not line.text:
            raise InputError(how)
        if not session.pick(line.text):
            enter(pupil_called(store, line.text, session.language))

    if len(everyone := pupils(store)) < 2:
        enter(None)
        return None
    question, how = msg("Who are you?"), msg("Who are you? Type your number or your name.")
    page = pupil_cards(session, (it for it in everyone if it.is_in(group)), lambda it: enter(it.id))
    filters = class_buttons(session, groups(everyone), group, lambda it: session.redo(who, session, it))
    speech = question, msg("Choose your name.")
    return Showing(page._replace(filters=filters), question, speech, how=(how,), offers_settings=True, on_line=read)


def pupil_called(store: Store, name: str, language: Language) -> str:
    """The id of the pupil with that name, or of the only one whose name has those words."""
    labels = {language.plain(it.label): it for it in pupils(store)}
    wanted = fold(tidy(name))
    found: list[tuple[str, Pupil]] = [it for it in labels.items() if fold(it[0]) == wanted]
    found = found or [it for it in labels.items() if set(wanted.split("-")) <= set(fold(it[0]).split("-"))]
    if len(found) == 1:
        return found[0][1].id
    from difflib import get_close_matches  # Only a wrong name needs it.

    if close := [label for label, _ in found] or get_close_matches(name, labels):
        raise UsageError(msg("Who is “{name}”? Give one of these names: {names}.", name=name, names=", ".join(close)))
    raise UsageError(msg("Nobody here is called “{name}”. Add pupils with “tutor class add”.", name=name))


def parts(picture: int) -> tuple[int, int]:
    """Its places in `FIGURES` and `GROUNDS`. Neighbouring pictures differ in both."""
    return (picture + picture // 24) % len(FIGURES), picture % len(GROUNDS)


def portrait(picture: int) -> Portrait:
    figure, ground = parts(picture)
    return Portrait(FIGURES[figure], GROUNDS[ground][0])


def pupil_card(session: Session, pupil: Pupil, pick: Callable[[Pupil], object], note: str = "") -> Card:
    button = session.button(f"pupil-{pupil.id}", session.language.plain(pupil.label), None, partial(pick, pupil))
    return noted(button, portrait(pupil.picture), note)


def pupil_cards(session: Session, among: Iterable[Pupil], pick: Callable[[Pupil], object]) -> Cards:
    """Namesakes show their class."""
    everyone = list(among)
    times = Counter(fold(it.name) for it in everyone)
    cards = (pupil_card(session, it, pick, it.group if times[fold(it.name)] > 1 else "") for it in everyone)
    return Cards((Section("", tuple(cards)),))


def class_buttons(
    session: Session, classes: Sequence[str], chosen: str | None, choose: Callable[[str | None], object]
) -> tuple[Button, ...]:
    """No name is cut, since any part of it may be what tells it from another."""
    if len(classes) < 2:
        return ()
    labels = [(None, session.say(pmsg("pupils", "All"))), *((it, it) for it in classes)]
    return tuple(
        session.option(f"class-{it or ''}", label, None, partial(choose, it), chosen=it == chosen)
        for it, label in labels
    )


def badge(session: Session) -> Card:
    """Who is learning, and the way to somebody else."""
    learner, note = session.learner, session.say(msg("Change learner"))
    pupil = as_pupil(learner.id, learner.profile)
    name = session.language.plain(pupil.label)
    button = session.button(
        "switch", name, "swap", lambda: session.sign_in(Learner(learner.store, who=HOST)), also=[note]
    )
    return noted(button, portrait(pupil.picture), note)
