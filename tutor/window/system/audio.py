"""The voice, and short, soft sounds."""

import math
import threading
from array import array

import pygame

from tutor.app.sounds import SOUNDS
from tutor.text import Text
from tutor.voice.mixer import NO_DEVICE, RATE, open_mixer
from tutor.voice.voice import Voice


def samples(sound: str) -> bytes:
    """Signed 16-bit mono."""
    wave = array("h", bytes(2 * (int(RATE * max(start + length for start, _, length in SOUNDS[sound])) + 2)))
    for start, pitch, length in SOUNDS[sound]:
        first, count = int(start * RATE), int(length * RATE)
        for index in range(count):
            loudness = min(1.0, index / 80) * (1 - index / count) ** 3
            wave[first + index] += int(7000 * loudness * math.sin(math.tau * pitch * index / RATE))
    return wave.tobytes()


class Audio:
    """Its sounds are silent until `open` has finished, and for ever where there is no audio device."""

    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._opening: threading.Thread | None = None
        self._is_missing, self.voice = False, Voice()

    def open(self) -> None:
        """An audio device can take a second to answer, so it is opened in the background."""
        if self._opening is None:
            self._opening = threading.Thread(target=self._prepare, daemon=True)
            self._opening.start()

    def problems(self) -> tuple[Text | None, Text | None]:
        self.open()
        return NO_DEVICE if self._is_missing else None, self.voice.problem

    def close(self) -> None:
        self.voice.close()
        if self._opening is not None:
            self._opening.join(timeout=2)

    def play(self, sound: str) -> None:
        if sound in self._sounds:
            self._sounds[sound].play()

    def _prepare(self) -> None:
        if open_mixer():
            self._sounds = {sound: pygame.mixer.Sound(buffer=samples(sound)) for sound in SOUNDS}
        else:
            self._is_missing = True
