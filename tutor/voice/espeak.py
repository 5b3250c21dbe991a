"""eSpeak NG, the voice that a plain install brings. ctypes lets go of the GIL while it works."""

import ctypes
import os
import sys
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path

from tutor.languages import TABLE, language
from tutor.text import InputError, msg
from tutor.voice.mixer import RATE

_NOT_MADE = msg(
    "The tutor has no voice of its own for this kind of computer, and found none in the system, so it does not speak."
)
_NO_RUNTIME = msg(
    "To speak, the tutor needs Microsoft Visual C++ Redistributable, which this computer lacks. Install it, or add a "
    "voice for this language in the settings of Windows."
)
_WORDS_A_MINUTE = 150  # Its own 175 is too quick for a child.
_LONGEST_PATH = 150  # The library cuts the path of its data at 160 bytes.

# From speak_lib.h and espeak_ng.h.
_SYNCHRONOUS, _RATE_PARAMETER, _BY_CHARACTER, _UTF8, _END_PAUSE = 1, 1, 1, 1, 0x1000
_Callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p)
_BUFFER_MS = 2000  # Each full buffer has to wait for the GIL, so there are few.

_lock = threading.Lock()  # The library's state is global.


def synthesize(words: str, locale: str) -> bytearray:
    """Signed 16-bit mono at `RATE`. Raises InputError if the computer lacks a library, and OSError for the rest."""
    with _lock:
        return engine().synthesize(words, locale)


@cache
def engine() -> "Engine":
    return Engine()


class Engine:
    def __init__(self) -> None:
        try:
            import espeakng_loader

            self._data = Path(espeakng_loader.get_data_path())
        except ImportError:  # It is not made for every kind of computer, and the tutor installs without it.
            raise InputError(_NOT_MADE) from None
        except RuntimeError as error:
            raise OSError(error) from None
        self.library = library = _load(espeakng_loader.get_library_path())
        self._locale: str | None = None
        self._samples = bytearray()
        self._callback = _Callback(self._receive)
        # The older espeak_Initialize would end the process on a failure.
        library.espeak_ng_InitializePath(self._within_reach(self._data))
        _check(library.espeak_ng_Initialize(None))
        _check(library.espeak_ng_InitializeOutput(_SYNCHRONOUS, _BUFFER_MS, None))
        _check(library.espeak_ng_GetSampleRate() != RATE)
        library.espeak_SetSynthCallback(self._callback)

    def choose(self, locale: str) -> None:
        if locale != self._locale:
            self._locale = None
            # Without its dictionary a voice loads, and says nothing.
            (self._data / f"{language(locale)}_dict").stat()
            _check(self.library.espeak_ng_SetVoiceByName(TABLE[locale].voice.encode()))
            _check(self.library.espeak_ng_SetParameter(_RATE_PARAMETER, _WORDS_A_MINUTE, 0))
            self._locale = locale

    def synthesize(self, words: str, locale: str) -> bytearray:
        self.choose(locale)
        text = words.encode()
        size, flags = ctypes.c_size_t(len(text) + 1), _UTF8 | _END_PAUSE
        try:
            _check(self.library.espeak_ng_Synthesize(text, size, 0, _BY_CHARACTER, 0, flags, None, None))
            return self._samples
        finally:
            self._samples = bytearray()

    def _receive(self, samples: int | None, count: int, _events: int | None) -> int:
        if samples is not None:
            self._samples += ctypes.string_at(samples, 2 * count)
        return 0

    def _within_reach(self, data: Path) -> bytes:
        """A name for the folder that the library can open: short, and on Windows in the system's code page."""
        if sys.platform == "win32":
            short = ctypes.create_unicode_buffer(1024)
            ctypes.windll.kernel32.GetShortPathNameW(str(data), short, len(short))
            name = short.value or str(data)
        else:
            name = str(data)
            if len(os.fsencode(name)) > _LONGEST_PATH:
                import tempfile

                # Kept while the engine lives, as each language is read when it is first wanted.
                self._links = tempfile.TemporaryDirectory()
                link = Path(self._links.name, data.name)
                link.symlink_to(data)
                name = str(link)
        with suppress(UnicodeError):
            path = name.encode("mbcs") if sys.platform == "win32" else os.fsencode(name)
            if len(path) <= _LONGEST_PATH:
                return path
        raise OSError(f"eSpeak NG cannot open {data}")


def _load(path: str) -> ctypes.CDLL:
    if sys.platform == "win32":
        try:
            ctypes.CDLL("msvcp140.dll")
        except OSError:  # Neither Windows nor Python brings it.
            raise InputError(_NO_RUNTIME) from None
    return ctypes.CDLL(path)


def _check(status: int) -> None:
    if status:
        raise OSError(f"eSpeak NG failed with status {status:#x}")
