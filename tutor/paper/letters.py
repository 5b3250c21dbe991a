"""Which characters the font can print, and what stands in for the others."""

import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from fontpkg_atkinson_hyperlegible import ROOT
from fontTools.ttLib import TTFont

from tutor.text import Text, msg

FONTS = {
    style: Path(ROOT) / "files" / f"AtkinsonHyperlegible-{name}.ttf" for style, name in (("", "Regular"), ("B", "Bold"))
}
_GAP = "_"
_ALIKE = str.maketrans("\u2010\u2011\u02bc\u02bb", "--\u2019\u2018")


@cache
def _known() -> frozenset[str]:
    with TTFont(FONTS[""], lazy=True) as font:
        return frozenset(map(chr, font.getBestCmap()))


def _tidy(text: str) -> str:
    """One line, with accents joined to their letters and nothing invisible."""
    visible = "".join(c for c in text.translate(_ALIKE) if unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFC", visible).split())


def _nearest(character: str) -> str:
    """The character with as many of its accents as the font has, or a gap to fill in by hand."""
    parts = unicodedata.normalize("NFKD", character)
    forms = (character, *(unicodedata.normalize("NFC", parts[:end]) for end in range(len(parts), 0, -1)))
    return next((form for form in forms if _known().issuperset(form)), _GAP)


def printable(text: str) -> str:
    text = _tidy(text)
    return text if _known().issuperset(text) else "".join(map(_nearest, text))


def misprints(names: Iterable[str]) -> list[Text]:
    """A warning for each name that cannot be printed as it is written."""
    return [
        msg(
            "The font lacks some letters of “{name}”, so it is printed as “{printed}”. Complete it by hand.",
            name=name,
            printed=printable(name),
        )
        for name in dict.fromkeys(names)
        if printable(name) != _tidy(name)
    ]
