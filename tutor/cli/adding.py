"""``tutor class add``. It cannot ask, so it names its doubts, and has a flag for each answer."""

import argparse
import sys
from collections.abc import Iterable, Iterator

from tutor.language.language import Language
from tutor.records.enrolment import ABSENCES, Decision, admit
from tutor.records.pupils import Entry, Pupil, class_key, no_such_class
from tutor.records.recognition import Recognition
from tutor.records.roster import Roster
from tutor.records.store import Store
from tutor.text import InputError, Text, msg


def add_list(store: Store, roster: Roster, arguments: argparse.Namespace, language: Language) -> None:
    def warn(text: Text, items: Iterable[str] = ()) -> None:
        lines = [f"  {it}" for it in items]
        print(language.plain(text) + (":" if lines else ""), *lines, sep="\n", file=sys.stderr)

    found = _only(list(roster.recognised(store, arguments.group).values()), arguments.only)
    for layout in roster.tables():
        for text in roster.columns(layout):
            warn(text)
    for doubt in roster.doubts():
        warn(doubt)
    if arguments.group and all(it.group for it in roster.entries) and not roster.lone_title:
        warn(msg("The list gives everyone's class, so --class was not used. To pick one class, use --only."))
    for why in dict.fromkeys(it.left_out for it in roster.listings if it.left_out):
        lines = (it for it in roster.listings if it.left_out == why)
        warn(why, (language.plain(msg("{name} (line {line})", name=it.entry.label, line=it.number)) for it in lines))
    decisions = [(it, _decision(it, arguments)) for it in found]
    for text, names in _questions(decisions, language):
        warn(text, names)
    print(language.plain(*admit(store, [(one, it) for one, it in decisions if it is not None]).sentences()))


def _only(found: list[Recognition], wanted: list[str]) -> list[Recognition]:
    classes = {class_key(it.entry.group): it.entry.group for it in found}
    if unknown := [it for it in wanted if class_key(it) not in classes]:
        raise InputError(no_such_class(unknown[0], filter(None, classes.values())))
    return [it for it in found if not wanted or class_key(it.entry.group) in map(class_key, wanted)]


def _decision(one: Recognition, arguments: argparse.Namespace) -> Pupil | Decision | None:
    """None where --same cannot tell which of several it is."""
    if one.maybe and arguments.same:
        return one.best or (None if len(one.maybe) > 1 else Decision.NEW)
    if one.absence is not None:
        return Decision.NEW if arguments.everyone else Decision.UNSAID
    return Decision.NEW if one.maybe and arguments.new and not one.is_misread else Decision.UNSAID


def _questions(
    decisions: list[tuple[Recognition, Pupil | Decision | None]], language: Language
) -> Iterator[tuple[Text, list[str]]]:
    def match(one: Recognition, among: Iterable[Pupil]) -> str:
        pupils = " / ".join(Entry(language.plain(it.label), it.group).label for it in among)
        return language.plain(msg("{name} (here: {pupils})", name=one.entry.label, pupils=pupils))

    unsaid = [one for one, it in decisions if it is Decision.UNSAID]
    asked = [it for it in unsaid if it.maybe]
    kinds = {
        msg("Added as new. If they are the same children, repeat with --same to make them one; if not, with --new"): [
            it for it in asked if not it.absence and it.pupil not in it.maybe
        ],
        msg("Taken for pupils who are here. Repeat with --same to update them, or with --new if they are others"): [
            it for it in asked if it.pupil in it.maybe and not it.is_misread
        ],
        msg("Already here, as an earlier version read them. Repeat with --same to update them"): [
            it for it in asked if it.is_misread
        ],
        msg("Left out, because several pupils fit. Add the list under For teachers, which asks"): [
            one for one, it in decisions if it is None
        ],
    }
    yield from ((text, [match(it, it.maybe) for it in some]) for text, some in kinds.items() if some)
    if same := [match(one, [it]) for one, it in decisions if isinstance(it, Pupil)]:
        yield msg("Taken for the same children"), same
    for absence, why in ABSENCES.items():
        if names := [match(it, it.maybe) if it.maybe else it.entry.label for it in unsaid if it.absence is absence]:
            yield msg("{why}. To add them, repeat with --everyone", why=why), names
