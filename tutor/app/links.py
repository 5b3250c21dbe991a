"""The end of an address that opens an activity, such as ``#lesson=rook&lang=es``."""

import re
from functools import partial

from tutor.app.application import Opening
from tutor.app.library import Library
from tutor.course.logbook import FULL_GAME
from tutor.course.outline import Kind, Link
from tutor.language.locales import match
from tutor.languages import LOCALES
from tutor.practice.standing import TOPICS
from tutor.text import InputError, msg

_LONGEST = 60


def language_in(fragment: str) -> str | None:
    code = match(_keys(fragment).get("lang", ""))
    return code if code in LOCALES else None


def opening_in(fragment: str, library: Library) -> Opening | None:
    """None if it names no activity. Raises `InputError` if it names one that there is not."""
    keys = {key: value.lower() for key, value in _keys(fragment).items() if key != "lang"}
    if not keys:
        return None
    from tutor.app.activities import new_seed, open_link

    if link := _link(keys, library):
        return partial(open_link, link, library)
    if (name := keys.get("play")) is not None:
        from tutor.authoring.games import read_games
        from tutor.play.game import Game

        if name in ("", FULL_GAME, *read_games()):
            return lambda learner: Game(learner, new_seed(), read_games().get(name), None)
    shown = _unescaped(fragment).removeprefix("#")[:_LONGEST]
    raise InputError(
        msg("The link ends in “{link}”, which is nothing that the tutor has. Ask for it again.", link=shown)
    )


def _link(keys: dict[str, str], library: Library) -> Link | None:
    if "exam" in keys:
        return Link(Kind.EXAM)
    if keys.get("lesson") in library.course.lessons:
        return Link(Kind.LESSON, keys["lesson"])
    if keys.get("practice") in TOPICS:
        return Link(Kind.PRACTICE, keys["practice"])
    return Link(Kind.FREE_BOARD) if keys.get("play") == Kind.FREE_BOARD.value else None


def _keys(fragment: str) -> dict[str, str]:
    pairs = (_unescaped(it).partition("=") for it in fragment.removeprefix("#").split("&") if it)
    return {key.strip().lower(): value.strip() for key, _, value in pairs}


def _unescaped(text: str) -> str:
    """As `urllib` would do it, but the tutor imports no network module."""
    data = re.sub(rb"%([0-9a-fA-F]{2})", lambda found: bytes([int(found[1], 16)]), text.encode(errors="replace"))
    return data.decode(errors="replace")
