"""Makes pupils of the names in a list."""

import json
import time
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tutor.records.pupils import Album, Entry, create, group_key, pupils
from tutor.records.store import Store
from tutor.text import Text, fold, msg, nmsg


class Enrolment(NamedTuple):
    added: int
    present: int
    deleted: int

    def sentences(self) -> list[Text]:
        told = [
            nmsg("One pupil was added.", "{n} pupils were added.", self.added)
            if self.added
            else msg("Nobody was added.")
        ]
        if self.present:
            told.append(nmsg("One was already here.", "{n} were already here.", self.present))
        if self.deleted:
            told.append(
                nmsg(
                    "One had been deleted, and can only be added again by hand.",
                    "{n} had been deleted, and can only be added again by hand.",
                    self.deleted,
                )
            )
        return told


def enrol(store: Store, roster: Sequence[Entry]) -> Enrolment:
    """The same roster gives the same pupils on any computer, and adds nobody the second time."""
    import hashlib  # Not needed to start.

    seen, outcomes = Counter[tuple[str, str]](), Counter[str]()
    with store.transaction() as db:
        known = dict(db.execute("SELECT learner, kind FROM events WHERE kind IN ('learner', 'deleted')"))
        now, album = time.time(), Album(pupils(store))
        for index, entry in enumerate(roster):
            key = group_key(entry.group), fold(entry.name)
            seen[key] += 1
            who = hashlib.sha256(json.dumps([*key, seen[key]]).encode()).hexdigest()[:32]
            outcomes[known.get(who, "new")] += 1
            if who not in known:
                create(store, who, entry, album.take(entry.group), now + index / 1000)
    return Enrolment(outcomes["new"], outcomes["learner"], outcomes["deleted"])
