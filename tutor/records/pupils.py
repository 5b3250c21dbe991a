"""The pupils in a progress file: listing, adding, renaming, moving, joining and deleting them, and their lessons.

Whatever changes the file raises `InputError` if it cannot be saved.
"""

import re
import time
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.records import summaries
from tutor.records.events import HOST, new_id
from tutor.records.store import Store
from tutor.text import InputError, Text, Verbatim, Words, alphabetical, fold, msg

PICTURES = 48
LONGEST_NAME = 100
_FOR_ALL, _FOR_A_CLASS = "today", "room/lessons/"


class Entry(NamedTuple):
    """A line of a roster."""

    name: str
    group: str = ""

    @property
    def label(self) -> str:
        return " · ".join(filter(None, self))


class Pupil(NamedTuple):
    id: str
    name: str
    """Empty for someone who learnt here alone, until they are given one."""
    group: str
    picture: int
    number: int = 1
    """Tells namesakes apart."""

    @property
    def label(self) -> Words:
        name = Verbatim(self.name) if self.name else msg("No name")
        return name if self.number == 1 else msg("{name} ({number})", name=name, number=self.number)

    def is_in(self, group: str | None) -> bool:
        """None stands for every class."""
        return group is None or class_key(group) == class_key(self.group)


def tidy(name: str) -> str:
    """With single spaces, composed accents and nothing invisible."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    return (name if name.isprintable() else tidy("".join(filter(str.isprintable, name))))[:LONGEST_NAME]


def as_pupil(who: str, profile: tuple[object, ...]) -> Pupil:
    name, group, picture = profile
    return Pupil(who, tidy(str(name or "")), tidy(str(group or "")), picture % PICTURES if type(picture) is int else 0)


def pupils(store: Store) -> list[Pupil]:
    """In alphabetical order."""
    seen, found, ids = Counter[str](), [], store.pupils()
    for one in map(as_pupil, ids, store.profiles(ids)):
        seen[key := fold(one.name)] += 1
        found.append(one._replace(number=seen[key]))
    return sorted(found, key=lambda it: (alphabetical(it.name), fold(it.name), it.number))


def group_key(group: str) -> str:
    """What the id of a pupil from a list is made of. It is released, and too coarse to tell classes apart."""
    return "".join(it for it in fold(group) if it.isalnum() and it not in "ºª")


@lru_cache(maxsize=256)
def class_key(group: str) -> str:
    """The same for "5.º A" and "5a", but not for "1.1" and "11". Only Latin letters lose their accents."""
    bare = re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFD", group.lower()))
    spaced = "".join(" " if it in "ºª°" or unicodedata.category(it)[0] in "PZ" else it for it in bare)
    return re.sub(r"(?<=\d) +(?=\d)", ".", spaced).replace(" ", "") or group


def groups(among: Iterable[Pupil]) -> list[str]:
    """The classes' names, with the 9th year before the 10th."""
    named = {class_key(it.group): it.group for it in among if it.group}
    return [
        named[key]
        for key in sorted(named, key=lambda key: re.sub(r"\d+", lambda it: it[0].zfill(9), alphabetical(key)))
    ]


def no_such_class(name: str, classes: Iterable[str]) -> Text:
    names = ", ".join(classes) or "—"
    return msg("No class is called “{name}”. These are the classes: {names}.", name=name, names=names)


class Album:
    """Hands out pictures, by which a child who cannot read finds their name."""

    def __init__(self, among: Iterable[Pupil]) -> None:
        self._in_class = Counter((class_key(it.group), it.picture) for it in among)
        self._in_school = Counter(picture for _, picture in self._in_class.elements())

    def take(self, group: str) -> int:
        """The least used in that class, and of those the least used here. The first is left to the lone learner."""
        key = class_key(group)
        picture = min((*range(1, PICTURES), 0), key=lambda it: (self._in_class[key, it], self._in_school[it]))
        self._in_class[key, picture] += 1
        self._in_school[picture] += 1
        return picture


def add(store: Store, name: str, picture: int, group: str = "") -> str:
    with store.transaction():
        create(store, who := new_id(), Entry(required(name), group), picture, time.time())
    return who


def edit(store: Store, who: str, name: str, picture: int) -> None:
    with store.transaction():
        store.append(who, "setting", "name", required(name))
        store.append(who, "setting", "picture", picture)


def move(store: Store, pupil_ids: Iterable[str], group: str) -> None:
    """Into that class, or with an empty name into none. They keep their ids and progress, and get its lessons."""
    with store.transaction():
        _move(store, pupil_ids, group)


def rename_class(store: Store, old: str, new: str, *, is_new_year: bool = False) -> None:
    """Its lessons go with it, unless it starts a new year, or joins a class that has its own."""
    new = required(new)
    with store.transaction():
        everyone, lessons = pupils(store), chosen_for(store, old)
        others = [it for it in everyone if not it.is_in(old)]
        _move(store, (it.id for it in everyone if it.is_in(old)), new)
        if not any(it.is_in(new) for it in others):
            _choose(store, () if is_new_year else lessons, new)
        if is_new_year and not any(it.group for it in others):  # An only class is given the lessons for all.
            _choose(store, (), None)


def join(store: Store, kept: str, other: str, group: str | None = None) -> None:
    """The progress of both, under the name and settings of ``kept``, unless only the other has a name.

    They end up in ``group``, if one is given.
    """
    if not store.setting(kept, "name"):
        kept, other = other, kept
    with store.transaction() as db:
        if group is not None:
            _move(store, (kept, other), group)
        store.append(other, "joined", kept)
        summaries.replay(db, [kept])


def delete(store: Store, *pupil_ids: str) -> None:
    """Removes all that the file holds about pupils but the ids of their profiles, which keep them from returning."""
    with store.transaction() as db:
        before = groups(pupils(store))
        for profile in store.profiles_of(pupil_ids):
            store.append(profile, "deleted")
        summaries.forget_the_deleted(db)
        _close_the_empty(store, before)
    store.rows("VACUUM")  # Or their names would linger in the file's free pages.


def choose_lessons(store: Store, lessons: Sequence[str], group: str | None = None) -> None:
    """The day's lessons of a class, or with None of all. They stand until others are chosen."""
    with store.transaction():
        _choose(store, lessons, group)


def chosen_for(store: Store, group: str | None) -> tuple[str, ...]:
    """What `choose_lessons` was last given for that class."""
    lessons = store.setting(HOST, _setting(group))
    return tuple(map(str, lessons)) if isinstance(lessons, list) else ()


def lessons_for(store: Store, group: str | None) -> tuple[str, ...]:
    """All that its pupils are to do: the class's own lessons, and those for all classes."""
    return tuple(dict.fromkeys((*chosen_for(store, group), *store.today())))


def _setting(group: str | None) -> str:
    return _FOR_ALL if group is None else _FOR_A_CLASS + class_key(group)


def _choose(store: Store, lessons: Sequence[str], group: str | None) -> None:
    store.append(HOST, "setting", _setting(group), list(lessons))


def _move(store: Store, pupil_ids: Iterable[str], group: str) -> None:
    before = groups(pupils(store))
    for who in pupil_ids:
        store.append(who, "setting", "class", tidy(group))
    _close_the_empty(store, before)


def _close_the_empty(store: Store, classes: Iterable[str]) -> None:
    """Or next year's class of the same name would start with this one's lessons."""
    left = set(map(class_key, groups(pupils(store))))
    for group in classes:
        if class_key(group) not in left and chosen_for(store, group):
            _choose(store, (), group)


def required(name: str) -> str:
    """The name, tidied. Raises `InputError` if that leaves nothing."""
    if not tidy(name):
        raise InputError(msg("Type a name first."))
    return tidy(name)


def create(store: Store, who: str, entry: Entry, picture: int, when: float) -> None:
    store.append(who, "learner", when=when)
    for key, value in (("name", entry.name), ("class", entry.group), ("picture", picture)):
        # The lowest counter, so that loading a roster elsewhere never undoes a renaming.
        store.append(who, "setting", key, value, counter=0)
