"""Makes pupils of the names in a list, or finds them among those who are here."""

import time
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from tutor.records import summaries
from tutor.records.pupils import Album, Pupil, class_key, create, groups, move
from tutor.records.recognition import LISTED, MAYBE, Absence, Recognition, Register
from tutor.records.store import Store
from tutor.text import Text, fold, msg, nmsg

ABSENCES = {
    Absence.DELETED: msg("Left out, because they had been deleted"),
    Absence.MISSED: msg("Left out, because an earlier version loaded this list without them"),
}


class Decision(Enum):
    """What is said of a name, other than which pupil it is."""

    NEW = auto()
    UNSAID = auto()
    """As in the first release, a pupil is known by class and name. A question stays open, to be answered later."""


class Enrolment(NamedTuple):
    added: int
    present: int
    deleted: int
    updated: int = 0

    def sentences(self) -> list[Text]:
        told = [
            nmsg("One pupil was added.", "{n} pupils were added.", self.added)
            if self.added
            else msg("Nobody was added.")
        ]
        if self.updated:
            told.append(
                nmsg(
                    "One kept their progress, with the class and name in the list.",
                    "{n} kept their progress, with the class and name in the list.",
                    self.updated,
                )
            )
        if self.present:
            told.append(nmsg("One was already here.", "{n} were already here.", self.present))
        if self.deleted:
            told.append(
                nmsg(
                    "One had been deleted, and was left out.", "{n} had been deleted, and were left out.", self.deleted
                )
            )
        return told


def admit(store: Store, decisions: Sequence[tuple[Recognition, Pupil | Decision]], *, update: bool = True) -> Enrolment:
    """The same roster gives the same pupils on any computer, and adds nobody the second time.

    With ``update``, a pupil who is said to be a name takes the list's class and spelling.
    """
    moved = _move(store, [(it, one.entry.group) for one, it in decisions if update and isinstance(it, Pupil)])
    outcomes, joined = Counter[str](), []
    with store.transaction() as db:
        register = Register(store)  # Afresh, since a class folder may have brought pupils during the questions.
        now, album = time.time(), Album(register.pupils)
        for index, (one, decision) in enumerate(decisions):
            _note_question(store, register, one, decision)
            if isinstance(decision, Pupil):
                if one.pupil is not None and one.pupil not in one.maybe:  # Added while the question was open.
                    store.append(one.pupil.id, "joined", decision.id)
                    joined.append(decision.id)
                else:
                    _tie(store, register, one, decision)
                is_respelt = update and _respell(store, register, decision, one.entry.name)
                outcomes["updated" if is_respelt or decision in moved else "present"] += 1
            elif one.pupil is not None and (decision is Decision.UNSAID or one.pupil not in one.maybe):
                if not one.maybe:
                    _tie(store, register, one, one.pupil)
                outcomes["present"] += 1
            elif one.absence is not None and decision is Decision.UNSAID:
                outcomes["deleted" if one.absence is Absence.DELETED else "missed"] += 1
            elif register.is_taken(one.free):
                outcomes["present"] += 1
            else:
                create(store, one.free, one.entry, album.take(one.entry.group), now + index / 1000)
                store.append(one.free, "setting", LISTED, True, counter=0)
                outcomes["added"] += 1
        if joined:
            summaries.replay(db, joined)
    return Enrolment(outcomes["added"], outcomes["present"], outcomes["deleted"], outcomes["updated"])


def _move(store: Store, bound: list[tuple[Pupil, str]]) -> set[Pupil]:
    """The oldest first, and before anybody is added, so that no class inherits the lessons of last year's."""
    bound = [(pupil, group) for pupil, group in bound if group and not pupil.is_in(group)]
    for group in reversed(groups(pupil._replace(group=group) for pupil, group in bound)):
        move(store, [pupil.id for pupil, it in bound if class_key(it) == class_key(group)], group)
    return {pupil for pupil, _ in bound}


def _tie(store: Store, register: Register, one: Recognition, pupil: Pupil) -> None:
    """A computer that loads the list without knowing the pupil makes that id, and a merge then makes the two one."""
    if not (one.has_id and one.pupil == pupil) and not register.is_taken(one.free):
        store.append(one.free, "joined", pupil.id)


def _respell(store: Store, register: Register, pupil: Pupil, name: str) -> bool:
    """A name that the teacher has changed stays."""
    if pupil.name != register.first[pupil.id].get("name") or fold(pupil.name) == fold(name):
        return False
    return store.append(pupil.id, "setting", "name", name)


def _note_question(store: Store, register: Register, one: Recognition, decision: Pupil | Decision) -> None:
    """Once the rest of the list is here, nothing else would show that there had been one."""
    asked = register.open[one.key]
    if decision is not Decision.UNSAID:
        for pupil in dict.fromkeys((*asked, *(one.maybe if decision is Decision.NEW else ()))):
            store.append(pupil.id, "setting", MAYBE + one.key, None)
    elif one.absence is None and not one.is_misread:
        for pupil in (it for it in one.maybe if it not in asked and (one.pupil is None or it.is_in(one.entry.group))):
            store.append(pupil.id, "setting", MAYBE + one.key, pupil == one.best)
