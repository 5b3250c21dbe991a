"""The tutor's own font, and the system's font for a letter that it lacks. Files are opened only until one serves."""

import os
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from fontpkg_atkinson_hyperlegible import ROOT

from tutor.fonts.faces import Face, read_face

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
# Plain, well-made fonts, tried before the rest: those of Linux, of Windows and of macOS.
_FAVOURITES = (
    *("notosans", "dejavusans", "notosanscjk", "wqymicrohei"),
    *("segoeui", "seguisym", "msyh", "malgun", "nirmala", "leelawui", "ebrima"),
    *("arial", "applesymbols", "hiraginosansgb", "applesdgothicneo", "arialunicode"),
)
_BOLD_ENDINGS = ("bold", "bd", "b")


@cache
def own_face(bold: bool) -> Face:
    face = read_face(Path(ROOT) / "files" / f"AtkinsonHyperlegible-{'Bold' if bold else 'Regular'}.ttf")
    assert face is not None
    return face


def system_face(letters: str, bold: bool, *, to_embed: bool) -> Face | None:
    """One that has them all. It is bold only if the system has it so: thickened, Chinese is a blot."""
    for face in (_first_with(letter, to_embed) for letter in letters):
        if face is not None and face.has(letters):
            names = (_name(face.path) + ending for ending in _BOLD_ENDINGS if bold)
            others = filter(None, (read_face(_files()[name]) for name in names if name in _files()))
            return next((it for it in others if it.is_bold and it.has(letters) and _serves(it, to_embed)), face)
    return None


def font_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - Unlike Path.home, it does not fail where there is none.
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA", home))
        return [Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts", local / "Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    shared = ["/usr/share", "/usr/local/share", *os.environ.get("XDG_DATA_DIRS", "").split(":")]
    own = os.environ.get("XDG_DATA_HOME") or home / ".local/share"
    return [*dict.fromkeys(Path(it) / "fonts" for it in (*shared, own) if it), home / ".fonts"]


@cache
def _first_with(letter: str, to_embed: bool) -> Face | None:
    def having() -> Iterator[Face]:
        return (it for it in map(read_face, _files().values()) if it and it.has(letter) and _serves(it, to_embed))

    return next((it for it in having() if not it.is_bold), None) or next(having(), None)


def _serves(face: Face, to_embed: bool) -> bool:
    return not face.is_italic and (face.can_be_embedded or not to_embed)


@cache
def _files() -> dict[str, Path]:
    """By name, the likeliest first."""
    paths = (Path(at, name) for top in font_folders() for at, _, names in os.walk(top) for name in names)
    found = {_name(path): path for path in sorted(paths) if path.suffix.lower() in _SUFFIXES}

    def rank(name: str) -> tuple[int, bool, bool, str]:
        place = _FAVOURITES.index(name) if name in _FAVOURITES else len(_FAVOURITES)
        return place, not name.startswith("notosans"), "bold" in name, name

    return {name: found[name] for name in sorted(found, key=rank)}


def _name(path: Path) -> str:
    return re.sub(r"\W|regular", "", path.stem.lower())
