"""Short, soft sounds, made from sine waves so that no recording is needed."""

import math
import threading
from array import array
from enum import Enum

import pygame

from tutor.text import msg

RATE = 22_050
VOICE_CHANNEL = 0
NO_DEVICE = msg("This computer has no sound device, so the tutor is silent.")

_mixer_lock = threading.Lock()


def open_mixer() -> bool:
    """Opens the device unless it is open, and says whether there is one. pygame holds the GIL meanwhile."""
    with _mixer_lock:
        try:
            if not pygame.mixer.get_init():
                pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
                pygame.mixer.set_reserved(VOICE_CHANNEL + 1)
        except (pygame.error, NotImplementedError):
            return False
    return True


class Sound(Enum):
    """Notes, each as (start in seconds, pitch in hertz, length in seconds)."""

    MOVE = ((0.0, 220, 0.07),)
    CAPTURE = ((0.0, 196, 0.07), (0.05, 147, 0.09))
    STAR = ((0.0, 880, 0.12), (0.06, 1319, 0.18))
    WRONG = ((0.0, 311, 0.14), (0.11, 262, 0.2))
    SUCCESS = ((0.1, 523, 0.2), (0.19, 659, 0.2), (0.28, 784, 0.3))
    FINISH = ((0.0, 523, 0.2), (0.12, 659, 0.2), (0.24, 784, 0.2), (0.36, 1047, 0.5))


def samples(sound: Sound) -> bytes:
    """Signed 16-bit mono."""
    wave = array("h", bytes(2 * (int(RATE * max(start + length for start, _, length in sound.value)) + 2)))
    for start, pitch, length in sound.value:
        first, count = int(start * RATE), int(length * RATE)
        for index in range(count):
            loudness = min(1.0, index / 80) * (1 - index / count) ** 3
            wave[first + index] += int(7000 * loudness * math.sin(math.tau * pitch * index / RATE))
    return wave.tobytes()


class Speaker:
    """Silent until `open` has finished, and for ever where there is no audio device."""

    def __init__(self) -> None:
        self._sounds: dict[Sound, pygame.mixer.Sound] = {}
        self._opening: threading.Thread | None = None
        self.missing = False

    def open(self) -> None:
        """An audio device can take a second to answer, so it is opened in the background."""
        if self._opening is None:
            self._opening = threading.Thread(target=self._prepare, daemon=True)
            self._opening.start()

    def close(self) -> None:
        if self._opening is not None:
            self._opening.join(timeout=2)

    def play(self, sound: Sound) -> None:
        if sound in self._sounds:
            self._sounds[sound].play()

    def _prepare(self) -> None:
        if open_mixer():
            self._sounds = {sound: pygame.mixer.Sound(buffer=samples(sound)) for sound in Sound}
        else:
            self.missing = True
