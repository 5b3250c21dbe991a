"""What the comments of a PGN say and draw."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import chess

from tutor.rules.marks import Mark, Shape
from tutor.text import WRITTEN_BOLD, Prose

_COMMAND = re.compile(r"\[%(\w+)([^\[\]]*+)\]")
_DRAWN = re.compile(r"\b[A-Z]?([a-h][1-8])([a-h][1-8])?\b")
_ENGINE_SCORE = re.compile(r"\s*(book\s*$|[+-]?M?\d+(\.\d+)?/\d+(\s+[\d.]+s?)?\s*$)")


class Note(NamedTuple):
    words: str = ""
    marks: tuple[Mark, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.words or self.marks)


def read_note(comments: Iterable[str]) -> Note:
    """Clock times and engine scores are not words for a learner."""
    comments = [comment for comment in comments if not _ENGINE_SCORE.match(comment)]
    text = " ".join(comments)
    return Note(readable(_COMMAND.sub(" ", text)), tuple(dict.fromkeys(_marks(text))))


def _marks(text: str) -> Iterator[Mark]:
    for name, drawn in _COMMAND.findall(text):
        for origin, target in _DRAWN.findall(drawn) if name in ("cal", "csl") else ():
            if target in ("", origin):
                yield Mark(Shape.CIRCLE, chess.parse_square(origin))
            else:
                yield Mark(Shape.PATH, chess.parse_square(target), chess.parse_square(origin))


def readable(text: str) -> str:
    """On one line, without what a lesson file would refuse: control characters, and bold that has no end."""
    text = " ".join("".join(filter(str.isprintable, " ".join(text.split()))).split())
    return re.sub(r"\*+", "*", text) if text.count(WRITTEN_BOLD) % 2 else text


def prose(*sentences: str) -> Prose | None:
    return Prose(words) if (words := " ".join(filter(None, sentences))) else None
