"""The colours of the landscapes in each theme. It needs no pygame, because the site is built from it too."""

from functools import lru_cache
from typing import NamedTuple

_LIT = "#FBE39B"
"""The colour of the sun and of windows, which alone stays bright by night."""
_NIGHT_SKY = "#16233D"
ON_PROPS = 190
"""The moonlight on a prop, which may be brighter because no text stands on it."""
WOOD = {"light": ("#C79A6B", "#A9825F"), "dark": ("#8C6A52", "#6F523F"), "contrast": ("#000000", "#000000")}
"""The top and the edge of a shelf of trophies."""


class Palette(NamedTuple):
    sky: str
    ground: str
    """The skyline ends in it."""
    near: str
    road: str
    dots: str


PALETTES = {
    "meadow": Palette("#DCEDF0", "#CBE4B9", "#BBDCA6", "#F8EDD6", "#D9C79B"),
    "fields": Palette("#FBEFD5", "#F3E3AC", "#EBD693", "#FFF9EA", "#D9C79B"),
    "forest": Palette("#DDEEE4", "#B9DAB2", "#A8D0A4", "#EFE2C4", "#C9B488"),
    "coast": Palette("#DCF0F6", "#F5E2B8", "#EED6A2", "#FFFAEE", "#DCC48E"),
    "mountains": Palette("#D9E5F6", "#F1F6FA", "#E3ECF5", "#C9D8EA", "#FFFFFF"),
    "town": Palette("#FBE6DD", "#F0E6D8", "#E8DAC6", "#CFD3DA", "#FFFFFF"),
    "castle": Palette("#E6E1F5", "#C6E2BE", "#B5D9AE", "#F7DFA0", "#D3AB4A"),
    "school": Palette("#DCEDF0", "#D3E7BC", "#C5DFAA", "#F8EDD6", "#D9C79B"),
}


def toned(color: str, theme: str, light: int = 100) -> str:
    """``light`` is the share of the moonlight that falls on it, in percent."""
    red, green, blue = bytes.fromhex(color[1:])
    if theme == "contrast":
        return "#" + bytes(255 - (255 - it) * 2 // 5 for it in (red, green, blue)).hex()
    if theme == "light" or color == _LIT:
        return color
    channels = ((4, red * 22), (8, green * 32), (22, blue * 34))
    return "#" + bytes(least + lit * light // 10_000 for least, lit in channels).hex()


@lru_cache(maxsize=4)
def palette(name: str, theme: str) -> Palette:
    colors = Palette(*(toned(it, theme) for it in PALETTES[name]))
    if theme == "contrast":
        return colors._replace(sky="#FFFFFF", near=colors.ground, road="#FFFFFF", dots="#000000")
    return colors._replace(sky=_NIGHT_SKY, road="#5A6675", dots="#39485A") if theme == "dark" else colors
