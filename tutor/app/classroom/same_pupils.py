"""Is this the same pupil? Asked of all the names of a list at once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from tutor.app.classroom.classes import NO_CLASS
from tutor.app.classroom.room import Room
from tutor.app.classroom.ticking import HOW_TO_TICK, all_or_none, tick
from tutor.app.forms import cancel_or
from tutor.app.pages import Form, Group
from tutor.app.session import Session, Showing
from tutor.records.enrolment import ABSENCES, Decision, admit
from tutor.records.pupils import Pupil
from tutor.records.recognition import Recognition
from tutor.records.tryouts import set_aside
from tutor.text import msg, nmsg


class _Ticks:
    def __init__(self, found: Sequence[Recognition]) -> None:
        self.found = found
        self.asked = {index: it for index, it in enumerate(found) if it.maybe}
        self.same = {index: it.best for index, it in self.asked.items() if it.best and it.is_likely}
        self.wanted = set[int]()
        """Of those who are added only on request."""
        # Last year's list, loaded again, is not to send anybody back to last year's class.
        likely = [it for it in self.asked.values() if it.is_likely]
        self.update = not likely or not all(it.has_id for it in likely)

    def flip(self, index: int, pupil: Pupil) -> None:
        """A pupil is one name at most, and a name one pupil."""
        was = self.same.pop(index, None)
        if was != pupil:
            self.same = {at: it for at, it in self.same.items() if it != pupil} | {index: pupil}

    def unticked(self) -> dict[int, Pupil]:
        """What “Tick all” would add."""
        more: dict[int, Pupil] = {}
        for index, one in self.asked.items():
            if index not in self.same and one.best and one.best not in (*self.same.values(), *more.values()):
                more[index] = one.best
        return more

    def decision(self, index: int) -> Pupil | Decision:
        return self.same.get(index) or (
            Decision.NEW if index in self.asked or index in self.wanted else Decision.UNSAID
        )


def ask_or_admit(room: Room, found: Sequence[Recognition]) -> None:
    if any(it.maybe or it.absence for it in found):
        room.session.show(same_pupils, room, _Ticks(found))
    else:
        _admit(room, _Ticks(found), close=1)


def _admit(room: Room, ticks: _Ticks, close: int) -> None:
    decisions = [(it, ticks.decision(index)) for index, it in enumerate(ticks.found)]
    done = admit(room.store, decisions, update=ticks.update)
    if done.added:
        set_aside(room.store)
    room.changed(*done.sentences(), close=close)


def same_pupils(room: Room, ticks: _Ticks) -> Showing:
    session, groups = room.session, []
    title, heading = msg("Add a list"), msg("Some names are added only if you tick them.")
    if ticks.asked:
        title = nmsg("The same pupil?", "The same pupils?", len(ticks.asked))
        heading = nmsg(
            "One name may be that of a pupil who is already here.",
            "{n} names may be those of pupils who are already here.",
            len(ticks.asked),
        )
        note = msg("Ticked: it is the same child, who keeps their progress. Not ticked: it is a new pupil.")
        tick_all = partial(ticks.same.update, more) if (more := ticks.unticked()) else None
        both = all_or_none(session, tick_all, ticks.same.clear if ticks.same else None) if len(ticks.asked) > 1 else ()
        ways = ("update", msg("Update them from the list"), True), ("stay", msg("Leave them as they are"), False)
        options = (
            tick(session, name, label, partial(setattr, ticks, "update", it), chosen=it == ticks.update)
            for name, label, it in ways
        )
        groups = [session.group("", *both, notes=[note]), session.group(msg("Their class and name"), *options)]
    rows = *_questions(session, ticks), *_absences(session, ticks)
    page = Form(
        None, cancel_or(session, msg("Confirm")), "list", session.say(heading), groups=tuple(groups), ticks=rows
    )
    speech = session.say(title), page.heading, *(note for it in groups for note in it.notes)
    how = HOW_TO_TICK, msg("Press Enter to confirm.")
    return Showing(page, title, speech, how=how, on_submit=lambda _: _admit(room, ticks, close=2))


def _questions(session: Session, ticks: _Ticks) -> Iterator[Group]:
    rows = defaultdict(list)
    for index, one in ticks.asked.items():
        name, group = one.entry
        for pupil in one.maybe:
            here, listed = (it or session.say(NO_CLASS) for it in (pupil.group, group))
            label = (
                pupil.label if pupil.name == name else msg("{pupil}, listed as {name}", pupil=pupil.label, name=name)
            )
            flip = partial(ticks.flip, index, pupil)
            row = tick(session, f"same-{index}-{pupil.id}", label, flip, chosen=ticks.same.get(index) == pupil)
            rows[session.say(msg("Now: {here}. In the list: {listed}.", here=here, listed=listed))].append(row)
    return (session.group(title, *buttons) for title, buttons in rows.items())


def _absences(session: Session, ticks: _Ticks) -> Iterator[Group]:
    for absence, why in ABSENCES.items():
        rows = [
            tick(
                session,
                f"new-{index}",
                one.entry.label,
                partial(ticks.wanted.symmetric_difference_update, [index]),
                chosen=index in ticks.wanted,
            )
            for index, one in enumerate(ticks.found)
            if one.absence is absence and not one.maybe
        ]
        if rows:
            yield session.group(why, *rows)
