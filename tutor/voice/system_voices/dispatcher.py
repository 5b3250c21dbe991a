"""The voices of Linux, through Speech Dispatcher's own library. The names and numbers are from libspeechd.h."""

import ctypes
import os
import queue
import threading
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from itertools import count, takewhile
from typing import Any

from tutor.language.locales import match

_THREADED, _TEXT, _END, _CANCEL = 1, 3, 2, 8
_RATE = -10  # From -100 to 100, where 0 is the usual pace.
_PATIENCE = 15
"""Seconds. With no sound server, a service that is being started may never answer."""
_Callback = ctypes.CFUNCTYPE(None, ctypes.c_size_t, ctypes.c_size_t, ctypes.c_int)


class _Connection(ctypes.Structure):
    """Only its first fields, which are the public ones."""

    _fields_ = (("begin", _Callback), ("end", _Callback), ("cancel", _Callback))


class _Voice(ctypes.Structure):
    _fields_ = (("name", ctypes.c_char_p), ("language", ctypes.c_char_p), ("variant", ctypes.c_char_p))


_ended: set[int] = set()
# The library's own thread calls it, perhaps after the voice has been dropped, so it lives as long as the process.
_note_the_end = _Callback(lambda message, _client, _event: _ended.add(message))


@cache
def _library() -> ctypes.CDLL:
    library = ctypes.CDLL("libspeechd.so.2")
    library.spd_open2.restype = ctypes.POINTER(_Connection)
    library.spd_list_modules.restype = ctypes.POINTER(ctypes.c_char_p)
    library.spd_list_synthesis_voices.restype = ctypes.POINTER(ctypes.POINTER(_Voice))
    return library


class DispatcherVoice:
    def __init__(self) -> None:
        """Starts the service if need be."""
        self._message: int | None = None
        self._connection = _library().spd_open2(
            b"aprende-xadrez", None, None, _THREADED, None, True, ctypes.byref(ctypes.c_char_p())
        )
        if not self._connection:
            raise OSError("Speech Dispatcher does not answer")
        self._connection.contents.end = self._connection.contents.cancel = _note_the_end
        for event in (_END, _CANCEL):
            self._call("set_notification_on", event)

    def choose(self, locale: str) -> bool:
        """Says whether it has a voice for the locale that is worth having."""
        for module in self._modules():
            self._call("set_output_module", module)
            for voice in _items(_library().spd_list_synthesis_voices(self._connection)):
                if _locale_of(module, voice.contents) == locale:
                    self._call("set_language", voice.contents.language)
                    self._call("set_output_module", module)  # A language brings its default module with it.
                    self._call("set_synthesis_voice", voice.contents.name)
                    self._call("set_voice_rate", _RATE)
                    return True
        return False

    def start(self, words: str) -> None:
        _ended.discard(self._message or 0)
        self._message = self._call("say", _TEXT, words.encode())

    def get_busy(self) -> bool:
        self._call("set_voice_rate", _RATE)  # A service that has died reports no end, but fails this.
        return self._message is not None and self._message not in _ended

    def stop(self) -> None:
        self._call("cancel")  # Only what this connection has asked for, so a screen reader goes on.

    def close(self) -> None:
        _library().spd_close(self._connection)

    def _modules(self) -> Iterator[bytes]:
        """eSpeak is no better here than inside the tutor, so it serves only where the tutor has none."""
        modules = [it for it in _items(_library().spd_list_modules(self._connection)) if it != b"dummy"]
        yield from (it for it in modules if not it.startswith(b"espeak"))
        if find_spec("espeakng_loader") is None:
            yield from (it for it in modules if it in (b"espeak", b"espeak-ng"))

    def _call(self, name: str, *values: object) -> int:
        status: int = getattr(_library(), f"spd_{name}")(self._connection, *values)
        if status < 0:
            raise OSError(f"Speech Dispatcher refused {name}")
        return status


def _items(array: Any) -> list[Any]:
    """Of a C array that ends with a null pointer, or is one."""
    return list(takewhile(bool, (array[index] for index in count()))) if array else []


def _locale_of(module: bytes, voice: _Voice) -> str | None:
    language = (voice.language or b"").decode()
    return "pt_BR" if (module, language) == (b"rhvoice", "pt") else match(language)  # Letícia is Brazilian.


def find(locale: str) -> DispatcherVoice | None:
    if os.environ.get("SPEECHD_ADDRESS", "").startswith("inet"):  # The tutor never uses the network.
        return None
    found: queue.SimpleQueue[DispatcherVoice | None] = queue.SimpleQueue()
    # The library's calls cannot be cut short, so they get a thread that can be left behind.
    threading.Thread(target=lambda: found.put(_look_for(locale)), daemon=True).start()
    try:
        return found.get(timeout=_PATIENCE)
    except queue.Empty:
        return None


def _look_for(locale: str) -> DispatcherVoice | None:
    with suppress(Exception):  # A missing library or a broken service fails in many ways.
        voice = DispatcherVoice()
        if voice.choose(locale):
            return voice
        voice.close()
    return None
