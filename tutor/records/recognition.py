"""Which names of a list are pupils who are here already, and which may be.

A name in a class has ids that are the same on every computer: one for each namesake, in turn. An id is either a pupil's
own, or has been joined to the pupil who was found to be that name. docs/records.md has the reasons.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from tutor.digests import sha256
from tutor.records.pupils import Entry, Pupil, class_key, group_key, pupils, tidy
from tutor.records.store import Store
from tutor.text import fold

LISTED = "listed"
"""A setting that the first release did not give the pupils of its lists."""
MAYBE = "maybe/"
"""With a name's id, a setting of a pupil who may be that name, while nobody has said."""
_RELEASED_CUT = 20
_FIRST = """SELECT learner, name, json_extract(body, '$') FROM events WHERE kind = 'setting' AND counter = 0
    AND name IN ('name', 'class', 'listed') AND json_valid(body)"""


class Absence(Enum):
    """Why a name that is nobody's here is added only on request."""

    DELETED = auto()
    MISSED = auto()  # The first release loaded this list, and did not see the name.


class Recognition(NamedTuple):
    entry: Entry
    key: str
    """The id of that name."""
    free: str
    """The id for a new pupil: `key`, unless that is taken."""
    pupil: Pupil | None = None
    """Whose name it is taken to be, until somebody says otherwise."""
    maybe: tuple[Pupil, ...] = ()
    """Who to ask about. With none, there is no question."""
    best: Pupil | None = None
    """The one of those who fits better than the rest."""
    is_likely: bool = False
    """Whether the rest of the list bears that out, as it does not for a mere namesake."""
    is_misread: bool = False
    """Whether `pupil` is what the first release made of this very row."""
    has_id: bool = False
    """Whether `pupil` has one of the name's ids."""
    absence: Absence | None = None


class _Fit(NamedTuple):
    """How well a pupil fits a name. The best sort last."""

    support: int
    """How many names of the list vouch for it."""
    is_in_class: bool
    closeness: int
    """2 for the row's own id, 1 for another id of it or the same spelling, 0 for a name that is alike."""
    by_id: bool = False
    is_misread: bool = False


def name_id(entry: Entry, occurrence: int) -> str:
    return sha256([json.dumps([*_key(entry), occurrence]).encode()])[:32]


def _key(entry: Entry) -> tuple[str, str]:
    return group_key(entry.group), fold(entry.name)


def _ids(entries: Iterable[Entry]) -> Iterator[str]:
    seen = Counter[tuple[str, str]]()
    for entry in entries:
        seen[key := _key(entry)] += 1
        yield name_id(entry, seen[key])


def _words(name: str) -> frozenset[str]:
    words = "".join(it if it.isalnum() else " " for it in fold(name)).split()
    return frozenset(words) - {"de", "da", "do", "das", "dos", "del", "e", "y"} or frozenset([name])


class Register:
    """The pupils who are here, and every id that is taken."""

    def __init__(self, store: Store) -> None:
        self.pupils = pupils(store)
        owners, here = store.owners(), {it.id: it for it in self.pupils}
        self.by_id = here | {it: here[owner] for it, owner in owners.items() if owner in here}
        self.deleted = {it for (it,) in store.rows("SELECT learner FROM events WHERE kind = 'deleted'")}
        self.first: dict[str, dict[str, str]] = defaultdict(dict)
        """By profile, the name and class that it was made with."""
        for who, name, value in store.rows(_FIRST):
            self.first[who][name] = tidy(str(value))
        self.names = {it: {it.name} for it in self.pupils}
        for who, pupil in self.by_id.items():
            self.names[pupil].add(self.first[who].get("name", pupil.name))
        self.open: dict[str, dict[Pupil, bool]] = defaultdict(dict)
        """By a name's id, who may be that name, and whether they fitted best."""
        self.met = set[tuple[str, str]]()
        """A name's id and a pupil's, for each such question, answered or not."""
        for who, settings in store.settings(list(here), MAYBE).items():
            self.met.update((key, who) for key in settings)
            for key, is_best in ((key, it) for key, it in settings.items() if isinstance(it, bool)):
                self.open[key][here[who]] = is_best

    def is_taken(self, who: str) -> bool:
        return who in self.by_id or who in self.deleted

    def recognise(
        self, entries: Sequence[Entry], released: Sequence[tuple[int | None, Entry]] = (), typed: str = ""
    ) -> list[Recognition]:
        """``released`` is what the first release read in the same list, and ``typed`` the class given by hand."""
        keys, sizes = list(_ids(entries)), Counter(class_key(it.group) for it in entries)
        loaded = self._as_released(released, typed)
        misread = {index: who for index, who in loaded if index is not None}
        fits = self._fits(entries, keys, misread)
        ranked = sorted(((index, *it) for index, some in enumerate(fits) for it in some.items()), key=_rank)
        matched: dict[int, Pupil] = {}
        taken = set[Pupil]()
        for index, pupil, _ in ranked:
            if index not in matched and pupil not in taken:
                matched[index] = pupil
                taken.add(pupil)
        origins = defaultdict[str, Counter[str]](Counter)
        for index, pupil in matched.items():
            origins[class_key(entries[index].group)][self.first[pupil.id].get("class", "")] += 1
        classes, used, found = Counter(class_key(it.group) for it in self.pupils), set(keys), []
        for index, (entry, key) in enumerate(zip(entries, keys, strict=True)):
            spare = (it for number in count(2) if not self.is_taken(it := name_id(entry, number)) and it not in used)
            used.add(free := next(spare) if self.is_taken(key) else key)
            one, group = Recognition(entry, key, free), class_key(entry.group)
            # A class that has changed its name has left the deleted behind under the old one.
            former = (name_id(entry._replace(group=it), 1) for it, times in origins[group].items() if times > 1)
            if not self.deleted.isdisjoint((key, misread.get(index), *former)):
                one = one._replace(absence=Absence.DELETED)
            elif loaded and index not in misread:
                one = one._replace(absence=Absence.MISSED)
            if (match := matched.get(index)) is not None:
                others = {it: fit for it, fit in fits[index].items() if it not in taken}
                one = _matched(one, match, fits[index][match], others, sizes[group], classes[group])
            elif (owner := self.by_id.get(key)) is not None:
                # Two names that have been joined, or a new child with the name of one who is elsewhere in the list.
                is_twice = any(it == owner and class_key(entries[at].group) == group for at, it in matched.items())
                one = one._replace(pupil=owner, maybe=() if is_twice else (owner,), has_id=True, absence=None)
            if not one.maybe and one.pupil and (asked := self.open[key]):
                one = one._replace(maybe=tuple(asked), best=next((it for it in asked if asked[it]), None))
            found.append(one)
        spelt = ([it for it, fit in some.items() if fit.closeness and it not in taken] for some in fits)
        return self._with_doubles(found, spelt, sizes)

    def _with_doubles(
        self, found: list[Recognition], namesakes: Iterable[list[Pupil]], sizes: Counter[str]
    ) -> list[Recognition]:
        """A list that was loaded before last year's pupils had been merged in has made most of a class twice."""
        unasked = [
            [it for it in some if (one.key, it.id) not in self.met] if one.pupil and not one.maybe else []
            for one, some in zip(found, namesakes, strict=True)
        ]
        pairs = Counter(
            (class_key(one.entry.group), group)
            for one, some in zip(found, unasked, strict=True)
            for group in {class_key(it.group) for it in some}
        )
        for index, (one, some) in enumerate(zip(found, unasked, strict=True)):
            group = class_key(one.entry.group)
            if maybe := tuple(it for it in some if 2 * pairs[group, class_key(it.group)] > max(2, sizes[group])):
                found[index] = one._replace(maybe=maybe, best=maybe[0] if len(maybe) == 1 else None)
        return found

    def _as_released(self, released: Sequence[tuple[int | None, Entry]], typed: str) -> list[tuple[int | None, str]]:
        """If the first release loaded the list, the id that it gave to each name that it saw."""
        classes = [typed, tidy(typed[:_RELEASED_CUT]), ""]
        if not typed and not all(entry.group for _, entry in released):  # It asked, and any may have been typed.
            classes += sorted({it.get("class", "") for it in self.first.values() if LISTED not in it})

        def known(ids: list[str]) -> int:
            return sum(self.is_taken(it) and LISTED not in self.first[it] and self._was_made(it) for it in ids)

        readings = (_ids(it._replace(group=it.group or group) for _, it in released) for group in classes)
        ids = max(map(list, readings), key=known)
        if 2 * known(ids) <= len(ids):
            return []
        return [(index, who) for (index, _), who in zip(released, ids, strict=True)]

    def _was_made(self, who: str) -> bool:
        return who in self.deleted or "name" in self.first[who]

    def _fits(self, entries: Sequence[Entry], keys: list[str], misread: dict[int, str]) -> list[dict[Pupil, _Fit]]:
        """For each entry. Classmates stay together, so a name fits best in the class that has most of its list."""
        by_words, by_class = defaultdict(list), defaultdict(list)
        for pupil, names in self.names.items():
            for words in {_words(name) for name in names if name}:
                by_words[words].append(pupil)
                by_class[class_key(pupil.group)].append((words, pupil))
        shared, known = defaultdict[str, Counter[str]](Counter), Counter[str]()
        for entry, key in zip(entries, keys, strict=True):
            alike = [*by_words[_words(entry.name)], *filter(None, [self.by_id.get(key)])]
            shared[class_key(entry.group)].update({class_key(it.group) for it in alike})
            if self.is_taken(key):
                known[class_key(entry.group)] += 1
        namesakes, found = Counter(map(_key, entries)), []
        for index, (entry, key) in enumerate(zip(entries, keys, strict=True)):
            group, words, fits = class_key(entry.group), _words(entry.name), dict[Pupil, _Fit]()
            support = shared[group]
            # With a surname more or fewer, but only among the old classmates.
            near = (it for other, times in support.items() if times > 1 for it in by_class[other])
            longer = (it for some, it in near if min(len(some), len(words)) > 1 and (some < words or words < some))
            for pupil in (*longer, *by_words[words]):
                is_spelt = fold(entry.name) in map(fold, self.names[pupil])
                fits[pupil] = _Fit(support[class_key(pupil.group)], pupil.is_in(entry.group), int(is_spelt))
            for number in count(1):
                if not self.is_taken(who := name_id(entry, number)) and number >= namesakes[_key(entry)]:
                    break
                if (owner := self.by_id.get(who)) is not None:
                    most = max(known[group], support[class_key(owner.group)])
                    fits[owner] = _Fit(most, owner.is_in(entry.group), 2 if who == key else 1, by_id=True)
            if (owner := self.by_id.get(misread.get(index, ""))) is not None:
                by_id = owner in fits and fits[owner].by_id
                fits[owner] = _Fit(len(entries), owner.is_in(entry.group), 2, by_id, is_misread=not by_id)
            found.append(fits)
        return found


def _rank(pair: tuple[int, Pupil, _Fit]) -> tuple[int, ...]:
    """Namesakes who fit equally are paired in their order."""
    index, pupil, fit = pair
    return -fit.support, -fit.is_in_class, -fit.closeness, index, pupil.number


def _matched(
    one: Recognition, pupil: Pupil, fit: _Fit, others: dict[Pupil, _Fit], listed: int, in_class: int
) -> Recognition:
    """``listed`` and ``in_class`` are the sizes of the name's class, in the list and here."""
    is_likely = fit.support > 1 or listed == 1
    if one.absence is Absence.DELETED and not (fit.by_id or fit.is_misread or fit.is_in_class or is_likely):
        return one
    is_known = fit.by_id or fit.is_misread or (fit.is_in_class and fit.closeness > 0)
    if is_known:
        one = one._replace(pupil=pupil, absence=None, is_misread=fit.is_misread, has_id=fit.by_id)
        # Next year's 5A has few of the names of this year's, which may not have moved on yet.
        is_another_class = bool(one.entry.group) and 2 * fit.support < min(listed, in_class)
        is_as_listed = not fit.is_misread or fold(pupil.name) == fold(one.entry.name)
        if is_as_listed and not is_another_class and (fit.is_in_class or (not one.entry.group and is_likely)):
            return one
        is_likely = 2 * fit.support >= listed
    is_tied = not is_known and any(it[:3] == fit[:3] for it in others.values())
    return one._replace(maybe=(pupil, *others), best=None if is_tied else pupil, is_likely=is_likely and not is_tied)
