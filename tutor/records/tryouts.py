"""Whoever has only tried the tutor out is no pupil. When a class arrives their profile is set aside, not deleted."""

from tutor.records.pupils import pupils
from tutor.records.store import Store

_MOST_DAYS = 3
_DAYS = "SELECT count(DISTINCT date(time, 'unixepoch', 'localtime')) FROM events WHERE kind = 'attempt' AND learner = ?"
_ASIDE = """SELECT DISTINCT learner FROM events AS made WHERE kind = 'learner'
    AND EXISTS (SELECT 1 FROM events WHERE kind = 'setting' AND learner = made.learner AND name = 'tryout')
    AND NOT EXISTS (SELECT 1 FROM events WHERE kind = 'setting' AND learner = made.learner AND name = 'name')"""


def is_unclaimed(store: Store) -> bool:
    """Whether nobody has done more here than try it out."""
    return len(everyone := store.pupils()) < 2 and everyone == _trying(store)


def set_aside(store: Store) -> None:
    for who in _trying(store):
        store.set(who, "tryout", value=True)


def tryouts(store: Store) -> list[str]:
    """Those who have been set aside. A name makes a pupil of one."""
    return [who for (who,) in store.rows(_ASIDE)]


def _trying(store: Store) -> list[str]:
    nameless = (it.id for it in pupils(store) if not it.name and it.id not in store.owners())
    return [who for who in nameless if all(days <= _MOST_DAYS for (days,) in store.rows(_DAYS, who))]
