"""Cuts a line into spans that one font can draw in one direction.

The tutor's languages run from left to right, and so does every line. Only a name in it may run the other way.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from tutor.fonts.faces import Face
from tutor.fonts.finder import own_face, system_face
from tutor.text import is_mark

_ALIKE = str.maketrans("\u2010\u2011\u02bc\u02bb", "--\u2019\u2018")
_VARIANTS = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_COMMON = "Zyyy"
# Their letters keep one shape, and stand side by side.
_SIMPLE = (_COMMON, "Latn", "Cyrl", "Grek", "Armn", "Geor", "Ethi", "Hani", "Hira", "Kana", "Hang")
# In a row of spans, R runs from the right, and a dash is what may stand between the words of one name.
_BACKWARDS = re.compile("R(-*R)*")
_WITHIN_A_NAME = " -…'\u2019"


class Span(NamedTuple):
    text: str
    face: Face | None
    """None if there is no font for it."""
    script: str = _COMMON
    """As ISO 15924 names it."""

    @property
    def is_backwards(self) -> bool:
        return unicodedata.bidirectional(self.text[0]) in ("R", "AL")

    @property
    def needs_shaping(self) -> bool:
        return self.script not in _SIMPLE or (not self.text.isascii() and any(map(is_mark, self.text)))


def clusters(text: str) -> list[str]:
    """Each letter with its marks."""
    if not any(map(is_mark, set(text))):
        return list(text)
    found: list[str] = []
    for character in text:
        if found and is_mark(character):
            found[-1] += character
        else:
            found.append(character)
    return found


def visible(text: str) -> str:
    """With accents joined to their letters, and nothing that has no shape."""
    if own_face(False).has(text) and text.isprintable() and unicodedata.is_normalized("NFC", text):
        return text
    kept = (it for it in _VARIANTS.sub("", text.translate(_ALIKE)) if unicodedata.category(it) not in ("Cf", "Cs"))
    return unicodedata.normalize("NFC", "".join(kept))


def nearest(letters: str, gap: str) -> str:
    """In the tutor's own font: each letter with as many of its accents as that has, or else the gap."""

    def one(letter: str) -> str:
        parts = unicodedata.normalize("NFKD", letter)
        forms = (letter, *(unicodedata.normalize("NFC", parts[:end]) for end in range(len(parts), 0, -1)))
        return next(filter(own_face(False).has, forms), gap)

    return "".join(map(one, clusters(letters)))


def spans(line: str, bold: bool, *, to_embed: bool = False) -> list[Span]:
    """In the order in which they are typed."""
    own, line = own_face(bold), visible(line)
    if own.has(line):
        return [Span(line, own)] if line else []
    return [span for word, script in _words(line) for span in _set(word, script, bold, to_embed)]


def arranged(typed: list[Span]) -> list[Span]:
    """From left to right. Within each, the letters stay as they were typed."""
    row = "".join("R" if it.is_backwards else "-" if it.text in _WITHIN_A_NAME else "L" for it in typed)
    placed, joined = list(typed), list[Span]()
    for name in _BACKWARDS.finditer(row):
        placed[name.start() : name.end()] = reversed(typed[name.start() : name.end()])
    for own, group in groupby(placed, lambda it: it.face if it.face in (own_face(False), own_face(True)) else None):
        together = list(group)
        joined += [Span("".join(it.text for it in together), own)] if own else together
    return joined


def _words(line: str) -> Iterator[tuple[str, str]]:
    """Letters of one script that stand together, and every other sign by itself."""
    from fontTools.unicodedata import script  # Latin text has no need of its tables.

    word, current = "", _COMMON
    for letter in clusters(line):
        its = script(letter[0]) if letter[0].isalpha() else _COMMON
        if letter[0].isalpha() and its == _COMMON:  # Such as the stroke that draws out an Arabic word.
            its = current
        if word and (its != current or its == _COMMON):
            yield word, current
            word = ""
        word, current = word + letter, its
    yield word, current


def _set(word: str, script: str, bold: bool, to_embed: bool) -> list[Span]:
    """A word keeps to one font if it can, so that its letters match and join."""
    own, letters = own_face(bold), clusters(word)
    face = own if own.has(word) else system_face(word, bold, to_embed=to_embed)
    if face is not None or len(letters) == 1:
        return [Span(word, face, script)]
    apart = (span for letter in letters for span in _set(letter, script, bold, to_embed))
    return [Span("".join(it.text for it in group), face, script) for face, group in groupby(apart, lambda it: it.face)]
