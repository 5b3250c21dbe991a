"""The colours by their role, and what each theme makes of them."""

from enum import Enum

_THEMES = ("light", "dark", "contrast")


class Color(Enum):
    """A name that keeps the role apart, then its colour in the light, the dark and the high-contrast theme."""

    PAGE = "page", "#F7F3EA", "#161D24", "#FFFFFF"
    CARD = "card", "#FFFFFF", "#242F39", "#FFFFFF"
    EDGE = "edge", "#E3DCCB", "#46545F", "#000000"
    WELL = "well", "#EBE4D2", "#0D1217", "#DEDEDE"
    EMPTY = "empty", "#E3DCCB", "#46545F", "#BDBDBD"
    HOVER = "hover", "#F1ECDF", "#303D49", "#FFF3A6"
    PRESSED = "pressed", "#E3DCCB", "#3B4955", "#FFE566"
    TEXT = "text", "#22303C", "#F1F4F6", "#000000"
    QUIET = "quiet", "#56636E", "#B9C4CD", "#1F1F1F"
    DISABLED = "disabled", "#A3A9AC", "#6C7A86", "#767676"

    ACTION = "action", "#17706B", "#6BD5C9", "#00403C"
    ACTION_GROUND = "action ground", "#DFF0EA", "#17383A", "#D9FFF2"
    ACTION_EDGE = "action edge", "#A9D3C7", "#2C6260", "#00403C"
    ON_ACTION = "on action", "#FFFFFF", "#0D1217", "#FFFFFF"
    BANNER = "banner", "#17706B", "#14605C", "#000000"
    ON_BANNER = "on banner", "#FFFFFF", "#FFFFFF", "#FFFFFF"

    STAR = "star", "#F5B82E", "#F5B82E", "#FFD000"
    STAR_HOVER = "star hover", "#FFCA4F", "#FFCA4F", "#FFE566"
    STAR_PRESSED = "star pressed", "#E9AB20", "#E9AB20", "#E6B800"
    STAR_EDGE = "star edge", "#C98F0A", "#B07C06", "#000000"

    REFUSAL = "refusal", "#A83812", "#FFAB8C", "#7A1500"
    REFUSAL_GROUND = "refusal ground", "#FCE9DF", "#43241B", "#FFE9E0"
    REFUSAL_EDGE = "refusal edge", "#F0C2AC", "#7A4230", "#7A1500"
    MISS = "miss", "#7A4E00", "#F7D07A", "#4A2F00"
    MISS_GROUND = "miss ground", "#FDF0CE", "#3A3015", "#FFF5CC"
    MISS_EDGE = "miss edge", "#EBD08A", "#6E5A24", "#4A2F00"
    GUIDE = "guide", "#1D5B9E", "#9CC9FA", "#00307A"
    GUIDE_GROUND = "guide ground", "#E2EDF8", "#1A3048", "#E3EEFF"
    GUIDE_EDGE = "guide edge", "#B5CFEA", "#35587E", "#00307A"

    # Whatever holds pieces stays light enough for the black ones, in every theme.
    INK = "ink", "#22303C", "#10171D", "#000000"
    LIGHT_SQUARE = "light square", "#EEF0E2", "#C5CDC3", "#FFFFFF"
    DARK_SQUARE = "dark square", "#7FA6A0", "#6E928D", "#9A9A9A"
    SELECTED = "selected", "#F5D96B", "#E6C955", "#FFD000"
    PIECE_GROUND = "piece ground", "#FFFFFF", "#C5CDC3", "#FFFFFF"
    FAULT_MARK = "fault mark", "#C8471B", "#B0350C", "#A31A00"
    GUIDE_MARK = "guide mark", "#1D5B9E", "#154C88", "#00307A"
    LIT_MARK = "lit mark", "#6CC0F5", "#58AEE8", "#1670C9"
    TOUCH_MARK = "touch mark", "#7433B0", "#63289C", "#4B0F85"
    CHALK_MARK = "chalk mark", "#C4127A", "#A80D67", "#A3005C"
    GOOD_MARK = "good mark", "#17706B", "#105652", "#00403C"

    def __init__(self, _name: str, *colors: str) -> None:
        self._by_theme = dict(zip(_THEMES, colors, strict=True))

    def in_theme(self, theme: str) -> str:
        return self._by_theme[theme]
