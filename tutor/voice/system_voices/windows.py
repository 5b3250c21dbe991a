"""The voices of Windows, through prismatoid."""

import importlib
from contextlib import suppress
from typing import Any

from tutor.language.locales import match

# Never a screen reader, which speaks in its user's language and not in the lesson's.
_BACKENDS = ("ONE_CORE", "SAPI")
_RATE = 0.45  # From 0 to 1, where 0.5 is the usual pace.


class WindowsVoice:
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


def find(locale: str) -> WindowsVoice | None:
    prism = importlib.import_module("prism")
    for name in _BACKENDS:
        with suppress(Exception):  # Either may be missing or broken while the other works.
            context = prism.Context()
            backend = context.create(prism.BackendId[name])
            if backend.features.supports_is_speaking and backend.features.supports_stop:
                for index in range(backend.voices_count):
                    if match(backend.get_voice_language(index)) == locale:
                        return WindowsVoice(context, backend, index)
            del backend
    return None
