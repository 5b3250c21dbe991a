"""The pupils in a progress file: listing, adding, renaming, joining and deleting them.

Whatever changes the file raises `InputError` if it cannot be saved.
"""

import time
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.records import summaries
from tutor.records.events import HOST, new_id
from tutor.records.store import Store
from tutor.text import InputError, Prose, Words, fold, msg

PICTURES = 48
LONGEST_NAME = 100


class Entry(NamedTuple):
    """A line of a roster."""

    name: str
    group: str = ""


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
        name = Prose(self.name) if self.name else msg("No name")
        return name if self.number == 1 else msg("{name} ({number})", name=name, number=self.number)

    def is_in(self, group: str | None) -> bool:
        """None stands for every class."""
        return group is None or group_key(group) == group_key(self.group)


def tidy(name: str) -> str:
    """With single spaces, composed accents and nothing invisible."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    return (name if name.isprintable() else tidy("".join(filter(str.isprintable, name))))[:LONGEST_NAME]


def as_pupil(who: str, profile: tuple[object, ...]) -> Pupil:
    name, group, picture = profile
    return Pupil(who, tidy(str(name or "")), tidy(str(group or "")), picture % PICTURES if type(picture) is int else 0)


def pupils(store: Store) -> list[Pupil]:
    """In alphabetical order."""
    seen, found, ids = Counter[str](), {}, store.pupils()
    for one in map(as_pupil, ids, store.profiles(ids)):
        seen[key := fold(one.name)] += 1
        found[key, seen[key]] = one._replace(number=seen[key])
    return [found[key] for key in sorted(found)]


def group_key(group: str) -> str:
    """The same for "5.º A" and "5a"."""
    return "".join(it for it in fold(group) if it.isalnum() and it not in "ºª")


def groups(among: Iterable[Pupil]) -> list[str]:
    return sorted({group_key(it.group): it.group for it in among if it.group}.values(), key=fold)


class Album:
    """Hands out pictures, by which a child who cannot read finds their name."""

    def __init__(self, among: Iterable[Pupil]) -> None:
        self._in_class = Counter((group_key(it.group), it.picture) for it in among)
        self._in_school = Counter(picture for _, picture in self._in_class.elements())

    def take(self, group: str) -> int:
        """The least used in that class, and of those the least used here. The first is left to the lone learner."""
        key = group_key(group)
        picture = min((*range(1, PICTURES), 0), key=lambda it: (self._in_class[key, it], self._in_school[it]))
        self._in_class[key, picture] += 1
        self._in_school[picture] += 1
        return picture


def add(store: Store, name: str, picture: int, group: str = "") -> str:
    with store.transaction():
        create(store, who := new_id(), Entry(_named(name), group), picture, time.time())
    return who


def edit(store: Store, who: str, name: str, picture: int) -> None:
    with store.transaction():
        store.append(who, "setting", "name", _named(name))
        store.append(who, "setting", "picture", picture)


def move(store: Store, pupil_ids: Iterable[str], group: str) -> None:
    """Into that class, or with an empty name into none. Their ids stay, and so does their progress."""
    with store.transaction():
        for who in pupil_ids:
            store.append(who, "setting", "class", tidy(group))


def join(store: Store, kept: str, other: str) -> None:
    """The progress of both, under the name and settings of ``kept``, unless only the other has a name."""
    if not store.setting(kept, "name"):
        kept, other = other, kept
    with store.transaction() as db:
        store.append(other, "joined", kept)
        summaries.replay(db, [kept])


def delete(store: Store, who: str) -> None:
    """Removes all that the file holds about a pupil but the ids of their profiles, which keep them from returning."""
    with store.transaction() as db:
        for profile in {who, *(it for it, owner in store.owners().items() if owner == who)}:
            store.append(profile, "deleted")
        summaries.forget_the_deleted(db)
    store.rows("VACUUM")  # Or their name would linger in the file's free pages.


def choose_lessons(store: Store, lessons: Sequence[str]) -> None:
    """The day's lessons, which stand until others are chosen."""
    with store.transaction():
        store.append(HOST, "setting", "today", list(lessons))


def _named(name: str) -> str:
    if not tidy(name):
        raise InputError(msg("Type a name first."))
    return tidy(name)


def create(store: Store, who: str, entry: Entry, picture: int, when: float) -> None:
    store.append(who, "learner", when=when)
    for key, value in (("name", entry.name), ("class", entry.group), ("picture", picture)):
        # The lowest counter, so that loading a roster elsewhere never undoes a renaming.
        store.append(who, "setting", key, value, counter=0)
