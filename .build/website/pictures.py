"""The drawings as one SVG of symbols, and the themes' colours as CSS variables."""

import re
import runpy

from tutor.resources import ASSETS, drawn_piece
from website.supplies import REPOSITORY

_FOLDERS = ("icons", "marks", "figures", "trophies", "landscapes")
# By its path, since the window's package needs pygame.
COLORS = runpy.run_path(str(REPOSITORY / "tutor" / "window" / "drawing" / "theme.py"))["Color"]


def sprite() -> str:
    drawings = {f"pieces-{letter}": drawn_piece(letter) for letter in "KQRBNPkqrbnp"}
    for path in sorted(path for folder in _FOLDERS for path in (ASSETS / folder).glob("*.svg")):
        drawings[f"{path.parent.name}-{path.stem}"] = path.read_text(encoding="utf-8")
    symbols = "".join(_symbol(name, svg) for name, svg in drawings.items())
    return f'<svg xmlns="http://www.w3.org/2000/svg" id="drawings" aria-hidden="true">{symbols}</svg>'


def colors() -> str:
    def block(selector: str, theme: str) -> str:
        variables = "".join(f"--{it.name.lower().replace('_', '-')}:{it.in_theme(theme)};" for it in COLORS)
        return f"{selector}{{{variables}color-scheme:{'dark' if theme == 'dark' else 'light'}}}\n"

    return block(":root", "light") + "".join(block(f":root[data-theme={it}]", it) for it in ("dark", "contrast"))


def _symbol(name: str, svg: str) -> str:
    head, _, body = svg.partition(">")
    box = head.partition('viewBox="')[2].partition('"')[0]
    body = re.sub(r' (id|class)="[^"]*"', "", body.rpartition("</svg>")[0])
    return f'<symbol id="{name}" viewBox="{box}">{re.sub("<[^>]* style=[^>]*>", _unstyled, body)}</symbol>'


def _unstyled(tag: re.Match[str]) -> str:
    """The page's policy allows no style attribute, so each property becomes an attribute."""
    attributes = dict(re.findall(r'([\w-]+)="([^"]*)"', tag[0]))
    attributes |= re.findall(r"([\w-]+):\s*([^;]+)", attributes.pop("style"))
    written = " ".join(f'{name}="{value}"' for name, value in attributes.items())
    return f"{tag[0].split()[0]} {written}{'/' * tag[0].endswith('/>')}>"
