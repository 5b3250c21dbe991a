"""A learner's games: the unfinished ones, the finished ones, and the wins and feats that came of them.

A move is stored as a step from the event before it, so a game grows only with its length. A win or a feat is an event
whose name says all, so the same one counts once however often it is written, and only the index is read to count them.
"""

import json
from collections import Counter
from contextlib import suppress
from datetime import date
from functools import cached_property
from os.path import commonprefix
from typing import Any, NamedTuple

from tutor.records.store import Store

_PREFIX, _PLAYED, _WON, _FEAT = "game/", "played/", "won/", "feat/"
_NAMES = "SELECT DISTINCT name FROM events WHERE kind = 'setting' AND learner = ? AND name GLOB 'game/*'"
_CHAIN = """WITH RECURSIVE chain (body, counter) AS (
    SELECT body, counter FROM events WHERE id = ?
    UNION ALL SELECT events.body, events.counter FROM chain JOIN events
    ON events.id = iif(json_valid(chain.body), json_extract(chain.body, '$[0]'), NULL)
    AND events.counter < chain.counter
) SELECT body FROM chain ORDER BY counter"""
_NEWEST = """SELECT id FROM events WHERE kind = 'setting' AND learner = ? AND name = ?
    ORDER BY counter DESC, id DESC LIMIT 1 OFFSET ?"""
_UNDER = "FROM events WHERE kind = 'setting' AND learner IN (SELECT value FROM json_each(?)) AND name > ? AND name < ?"
_NAMED = f"SELECT DISTINCT name {_UNDER}"
_LATEST = f"SELECT name, body, time {_UNDER} AND json_valid(body) ORDER BY counter DESC, time DESC, id DESC"


class _Kept(NamedTuple):
    game: object
    event: str | None = None


class Finished(NamedTuple):
    key: str
    game: object
    day: date


class Games:
    """One learner's, by kind of game. A game is plain data, with its moves as one text under ``moves``."""

    def __init__(self, store: Store, learner: str) -> None:
        self._store, self._learner = store, learner
        # Format 1 wrote every game whole, into one setting, at each move.
        whole = store.setting(learner, "games")
        self._kept = {name: _Kept(game) for name, game in whole.items()} if isinstance(whole, dict) else {}
        for (name,) in store.rows(_NAMES, learner):
            if kept := self._read(name):
                self._kept[name.removeprefix(_PREFIX)] = kept

    def get(self, name: str) -> object:
        return self._kept.get(name, _Kept(None)).game

    def keep(self, name: str, game: object) -> None:
        old, event = self._kept.get(name, _Kept(None))
        if game == old:
            return
        body: object = {"game": game}
        match old, game:
            case {"moves": str(before), **was}, {"moves": str(now), **rest} if event is not None and was == rest:
                same = len(commonprefix((before, now)))  # noqa: RUF071 - These are moves, not paths.
                body = [event, same, now[same:]]
        self._kept[name] = _Kept(game, self._store.set(self._learner, _PREFIX + name, body))

    def finish(self, key: str, game: object) -> None:
        """Keeps a finished game under its own ``key``. If it is finished again, the later ending stands."""
        self._store.set(self._learner, _PLAYED + key, game)
        self._finished = {key: Finished(key, game, date.today())} | {
            other: it for other, it in self._finished.items() if other != key
        }

    def finished(self) -> list[Finished]:
        """The latest first."""
        return list(self._finished.values())

    def win(self, key: str, name: str, level: int) -> None:
        """The game with that ``key`` counts once, however often it is won."""
        if (win := f"{name}/{level}/{key}") not in self._wins:
            self._wins.add(win)
            self._store.set(self._learner, _WON + win, True)
            vars(self).pop("_tally", None)  # It is counted again when it is next asked for.

    def wins(self, name: str, level: int | None = None) -> int:
        """Over the computer, in the full game or a mini-game; at one level, or at all together."""
        if level is not None:
            return self._tally[f"{name}/{level}"]
        return sum(count for it, count in self._tally.items() if it.rpartition("/")[0] == name)

    def achieve(self, feat: str) -> None:
        if feat not in self._feats:
            self._feats.add(feat)
            self._store.set(self._learner, _FEAT + feat, True)

    def feats(self) -> frozenset[str]:
        """What the learner has done in a game: ``castling``, ``en-passant``, ``promotion``, ``mate``."""
        return frozenset(self._feats)

    @cached_property
    def _wins(self) -> set[str]:
        return {name.removeprefix(_WON) for (name,) in self._under(_NAMED, _WON)}

    @cached_property
    def _tally(self) -> Counter[str]:
        return Counter(win.rpartition("/")[0] for win in self._wins)

    @cached_property
    def _feats(self) -> set[str]:
        return {name.removeprefix(_FEAT) for (name,) in self._under(_NAMED, _FEAT)}

    @cached_property
    def _finished(self) -> dict[str, Finished]:
        found: dict[str, Finished] = {}
        for name, body, when in self._under(_LATEST, _PLAYED):
            key = name.removeprefix(_PLAYED)
            found.setdefault(key, Finished(key, json.loads(body), date.fromtimestamp(when)))
        return found

    @cached_property
    def _profiles(self) -> str:
        return self._store.joined(self._learner)

    def _under(self, query: str, prefix: str) -> list[Any]:
        return self._store.rows(query, self._profiles, prefix, f"{prefix}~")

    def _read(self, name: str) -> _Kept | None:
        """As of the newest event whose chain is whole, since damage may have taken a link."""
        skipped = 0
        while newest := self._store.rows(_NEWEST, self._learner, name, skipped):
            chain = self._store.rows(_CHAIN, event := newest[0][0])
            with suppress(ValueError, TypeError, KeyError):
                first, *steps = (json.loads(body) for (body,) in chain)
                game: Any = first["game"]
                for _, same, added in steps:
                    game["moves"] = game["moves"][:same] + added
                return _Kept(game, event)
            skipped += len(chain) or 1
        return None
