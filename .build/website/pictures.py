"""The drawings as one SVG of symbols, and the themes' colours as CSS variables."""

import re
from collections.abc import Iterable
from pathlib import Path

from tutor.records.preferences import THEMES
from tutor.resources import ASSETS, drawn_piece
from tutor.window.drawing.theme import Color
from tutor.window.drawing.tones import ON_PROPS, PALETTES, WOOD, palette, toned

_FOLDERS = ("icons", "marks", "figures", "trophies", "landscapes")
_PAINT = re.compile('(fill|stroke)="(#[0-9A-F]{6})"')
_PROP = re.compile(r"-\d$")


def sprite() -> str:
    drawings = {f"pieces-{letter}": drawn_piece(letter) for letter in "KQRBNPkqrbnp"}
    for path in sorted(path for folder in _FOLDERS for path in (ASSETS / folder).glob("*.svg")):
        drawings[f"{path.parent.name}-{path.stem}"] = _adaptable(path)
    symbols = "".join(_symbol(name, svg) for name, svg in drawings.items())
    return f'<svg xmlns="http://www.w3.org/2000/svg" id="drawings" aria-hidden="true">{symbols}</svg>'


def colors() -> str:
    blocks = []
    for theme in THEMES:
        root = ":root" if theme == "light" else f":root[data-theme={theme}]"
        roles = [(f"--{it.name.lower().replace('_', '-')}", it.in_theme(theme)) for it in Color]
        roles += zip(("--wood", "--wood-shade"), WOOD[theme], strict=True)
        blocks.append(_block(root, [*roles, ("color-scheme", "dark" if theme == "dark" else "light")]))
        blocks += (_block(f"{root} [data-landscape={it}]", _landscape(it, theme).items()) for it in PALETTES)
    return "".join(blocks)


def _block(selector: str, properties: Iterable[tuple[str, str]]) -> str:
    return f"{selector}{{{';'.join(map(':'.join, properties))}}}\n"


def _landscape(name: str, theme: str) -> dict[str, str]:
    """Its flat colours, and what the theme makes of each colour in its drawings."""
    variables = {f"--land-{role}": color for role, color in palette(name, theme)._asdict().items()}
    if theme == "light":
        return variables
    for path in sorted((ASSETS / "landscapes").glob(f"{name}*.svg")):
        for _, color in _PAINT.findall(path.read_text(encoding="utf-8")):
            is_prop = _PROP.search(path.stem)
            variables[_tone(path, color)] = toned(color, theme, ON_PROPS) if is_prop else toned(color, theme)
    return variables | ({"--night": "inline"} if theme == "dark" else {"--land-line": "#000000"})


def _tone(path: Path, color: str) -> str:
    return f"--{'prop' if _PROP.search(path.stem) else 'sky'}-{color[1:]}"


def _adaptable(path: Path) -> str:
    """A style sheet cannot reach into a symbol, but its variables do. Where none is set, the drawing is as it was."""

    def in_theme(found: re.Match[str]) -> str:
        color = f"var({_tone(path, found[2])},{found[2]})"
        return f'fill="{color}"' if found[1] == "fill" else f'stroke="var(--land-line,{color})"'

    def in_outline(found: re.Match[str]) -> str:
        # Eyes and the like have no line round them, and would be lost.
        is_line = found[1] == "stroke" or found[2] == Color.INK.in_theme("light")
        return f'{found[1]}="var(--outline-{"line" if is_line else "ground"},{found[2]})"'

    svg = path.read_text(encoding="utf-8")
    if path.parent.name == "landscapes":
        return _PAINT.sub(in_theme, svg).replace('display="none"', 'display="var(--night,none)"')
    return _PAINT.sub(in_outline, svg) if path.parent.name in ("trophies", "figures") else svg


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
