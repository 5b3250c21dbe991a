"""Which puzzles exist, and the one way to make them. A topic is a piece or a rule."""

import random
from collections.abc import Callable, Mapping
from dataclasses import replace

import chess

from tutor.course.lesson import Step
from tutor.practice.standing import DRILLED, PIECES, TOP_LEVEL, TOPICS
from tutor.practice.trying import step_id
from tutor.text import InputError, msg

LEVELS = range(1, TOP_LEVEL + 1)
PIECE_KINDS = ("mark", "stars", "capture-all", "win-material", "protect", "check", "escape", "fork", "mate", "legal")

# These need two ideas at once. A king checks and mates only by uncovering another piece.
_FIRST_LEVEL = {(piece, kind): 3 for piece in PIECES for kind in ("protect", "fork")}
_FIRST_LEVEL |= {("king", "check"): 3, ("king", "mate"): 3}
_LAST_LEVEL_WITH_DOTS = 2


def kinds(topic: str, level: int) -> tuple[str, ...]:
    """The goals that the topic has puzzles for at that level. Raises `InputError` for an unknown topic or level."""
    if level not in LEVELS:
        raise InputError(
            msg("There is no level {level}. The levels go from 1 to {last}.", level=level, last=LEVELS[-1])
        )
    if topic in PIECES:
        return tuple(kind for kind in PIECE_KINDS if level >= _FIRST_LEVEL.get((topic, kind), 1))
    if topic not in DRILLED:
        known = ", ".join(TOPICS)
        raise InputError(
            msg("There are no puzzles for “{topic}”. Use one of these: {known}.", topic=topic, known=known)
        )
    return tuple(_drills()[topic])


def puzzle(topic: str, kind: str, level: int, seed: str | int) -> Step:
    """A proved puzzle, the same for the same arguments. Raises `InputError` if `kinds` does not list the kind."""
    if kind not in (known := kinds(topic, level)):
        if levels := [other for other in LEVELS if kind in kinds(topic, other)]:
            raise InputError(
                msg(
                    "For “{topic}”, the kind “{kind}” starts at level {first}. Level {level} has these: {known}.",
                    topic=topic,
                    kind=kind,
                    first=levels[0],
                    level=level,
                    known=", ".join(known),
                )
            )
        raise InputError(
            msg(
                "“{topic}” has no puzzles of the kind “{kind}” at level {level}. Use one of these: {known}.",
                topic=topic,
                kind=kind,
                level=level,
                known=", ".join(known),
            )
        )
    name = f"{topic}-{kind}-{level}"
    chance = random.Random(f"{name}-{seed}")
    if topic in PIECES:
        from tutor.practice.puzzles.makers import MAKERS

        step = MAKERS[kind](chance, chess.PIECE_NAMES.index(topic), level)
    else:
        step = _drills()[topic][kind](chance, level)
    return replace(step, id=step_id(name, seed), dots=step.dots and level <= _LAST_LEVEL_WITH_DOTS)


def _drills() -> Mapping[str, Mapping[str, Callable[[random.Random, int], Step]]]:
    from tutor.practice.drills.makers import DRILLS

    return DRILLS
