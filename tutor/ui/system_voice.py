"""The voices of Windows and macOS, through prismatoid. They play by themselves, not through the mixer."""

import importlib
import sys
from contextlib import suppress
from typing import Any

from tutor.language.locales import match

# Never a screen reader, which speaks in its user's language and not in the lesson's.
_BACKENDS = {"win32": ("ONE_CORE", "SAPI"), "darwin": ("AV_SPEECH",)}
_RATE = 0.45  # From 0 to 1, where 0.5 is the usual pace.


class SystemVoice:
    """One voice, to be used only from the thread that found it. Any call may raise what the system does."""

    def __init__(self, context: Any, backend: Any, index: int) -> None:
        self._backend, self._context = backend, context  # A backend must not outlive its context.
        backend.voice = index
        if backend.features.supports_set_rate:
            backend.rate = _RATE

    def start(self, words: str) -> None:
        self._backend.speak(words, interrupt=False)

    def get_busy(self) -> bool:
        return bool(self._backend.speaking)

    def stop(self) -> None:
        self._backend.stop()


def system_voice(locale: str, platform: str = sys.platform) -> SystemVoice | None:
    """None where the system has no voice for the locale. A Brazilian voice does not stand in for a European one."""
    for name in _BACKENDS.get(platform, ()):
        # A missing library or a broken service fails in many ways, and eSpeak NG is the answer to them all.
        with suppress(Exception):
            prism = importlib.import_module("prism")
            context = prism.Context()
            backend = context.create(prism.BackendId[name])
            if backend.features.supports_is_speaking and backend.features.supports_stop:
                for index in range(backend.voices_count):
                    if match(backend.get_voice_language(index)) == locale:
                        return SystemVoice(context, backend, index)
            del backend
    return None
