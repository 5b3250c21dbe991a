"""How a learner wants the window to look and sound."""

from typing import NamedTuple

THEMES = ("light", "dark", "contrast")
TEXT_SIZES = {"normal": 1.0, "large": 1.2, "largest": 1.4}


class Preferences(NamedTuple):
    sound: bool = True
    voice: bool = False
    text: str = "normal"
    theme: str = "light"
    motion: bool = True
    fullscreen: bool = False
    guide: bool = True

    @property
    def text_scale(self) -> float:
        return TEXT_SIZES[self.text]

    def changed(self, name: str, value: object) -> "Preferences":
        """A value that this version does not know changes nothing."""
        allowed = {"text": tuple(TEXT_SIZES), "theme": THEMES}.get(name, (True, False))
        return self._replace(**{name: value}) if value in allowed else self  # type: ignore[arg-type]
