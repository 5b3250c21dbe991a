"""What must hold of every frame, and of every press. The first line of a complaint names its kind."""

import json
import re

from tests.app.walk import UNNAMED
from tutor.app.boards import Board
from tutor.app.frames import Notice, Signal
from tutor.app.pages import Button, Form
from tutor.app.wire import from_json, to_json

# A placeholder, or a value that has been printed in place of its words.
_UNFILLED = re.compile(r"\{[a-z_]+(\.\w+)?\}|(Text|Prose|Noun|Side|Listed)\(| object at 0x")
_FOR_SOMETHING = (
    *("pupil", "class", "into", "keep", "delete", "promote", "rename", "same", "file", "all", "place", "use", "open"),
    *("save", "remove", "played", "prize", "lesson", "today", "practice", "rule", "unit", "finding", "part", "game"),
)
_NAMED = re.compile(rf"({'|'.join(_FOR_SOMETHING)})-.*|([a-z-]+?)-([0-9]+|[0-9a-f]{{32}})\b.*", re.DOTALL)
_ANSWERED_IN_WORDS = ("hint", "ask", "paste", "done", "compose")
_WITH_ANY_FRAME = (Signal.PERFORM, Signal.FOCUS_BOARD, Signal.FOCUS_NOTHING)
_MOST_REMEMBERED = 200_000
_sound = set()


def kind_of(name):
    """Buttons that differ only in whom or what they are for are of one kind."""
    found = _NAMED.fullmatch(name)
    return name if found is None or name.endswith(UNNAMED) else f"{found[1] or found[2]}-"


def offered(frame):
    """The enabled buttons. A board's are asked for, since it has many parts with none."""
    page = frame.page
    parts = (page.choices, page.switches, page.actions()) if isinstance(page, Board) else page
    found, waiting = [], [parts, frame.header]
    for part in waiting:
        if type(part) is Button:
            found += [part] if part.enabled else []
        else:
            waiting += [it for it in part if isinstance(it, tuple) and it]
    return found


def is_the_front_ends(button, page):
    """It chooses a file, rubs out a digit or submits the form, and is never sent as a press."""
    return button.chooses_file or (isinstance(page, Form) and button.id in ("erase", page.buttons[-1].id))


def check_frame(frame, before, buttons, session):
    _check_parts(frame, before)
    store, showing = session.learner.store, session.visits[-1].showing
    assert store.trouble is None, f"an error was taken for trouble with the progress file\n{store.trouble}"
    for cue in frame.cues:
        assert not (isinstance(cue, Notice) and re.search(r"error\.log|Error\(", cue.text)), f"an apology\n{cue.text}"
    assert frame.header.back or not frame.trail[1:], f"no way out of {frame.name}"
    assert frame.obvious in (None, *(it.id for it in buttons)), f"Enter presses no button of {frame.name}"
    for button in buttons:
        if button.chooses_file:
            works = any(it.showing.on_file for it in session.visits)
        else:
            works = showing.on_submit if is_the_front_ends(button, frame.page) else button.id in session._deeds
        assert works and button.label, f"{kind_of(button.id)} of {frame.name} has no deed or no label"


def _check_parts(frame, before):
    """Only those that are new, since taking every whole frame through JSON would cost more than making it."""
    is_like = before is not None and type(before.page) is type(frame.page)
    parts = (*frame._replace(page=None), *frame.page)
    old = (*before._replace(page=None), *before.page) if is_like else (None,) * len(parts)
    for part in (new for new, was in zip(parts, old, strict=True) if new != was):
        text = json.dumps(part, ensure_ascii=False, default=lambda it: type(it).__name__)
        if hash(text) not in _sound:
            sent = {"part": part}
            assert repr(from_json(to_json(sent))) == repr(sent), f"{frame.name} does not survive JSON\n{part}"
            found = _UNFILLED.search(text)
            assert not found, f"{found[0]} is shown on {frame.name}\n{text}"
            _sound.add(hash(text))
    if len(_sound) > _MOST_REMEMBERED:
        _sound.clear()


def has_shown_something(before, after):
    page = after.page
    is_animated = isinstance(page, Board) and Signal.PERFORM in after.cues and page.shots[1:]
    return is_animated or any(it not in _WITH_ANY_FRAME for it in after.cues) or _at_rest(before) != _at_rest(after)


def _at_rest(frame):
    page = frame.page
    if isinstance(page, Board):
        last = page.shots[-1]
        page = page._replace(shots=(last.pieces, last.stars, last.glyphs, last.meter))
    return frame._replace(page=page, cues=())


def may_do_nothing(button, page):
    return (
        button.emphasis == "chosen"  # The tab or the option that is in force.
        or button.id == "look"  # It looks again, and may find nothing new.
        or (
            getattr(page, "mode", "") == "write" and button in page.choices and page.remark
        )  # Wrong for the same reason.
        or (button.id in _ANSWERED_IN_WORDS and getattr(page, "remark", None))  # The answer is in view already.
    )
