"""``tutor say``: a way to try the voice."""

import io
import threading
import wave
from pathlib import Path

from tutor.files import write
from tutor.language.language import Language
from tutor.language.speech import spoken
from tutor.text import InputError, msg
from tutor.voice.mixer import NO_DEVICE, RATE
from tutor.voice.reader import Reader, recording


def say(text: str, output: Path | None, language: Language) -> int:
    if not spoken(text, language.code):
        raise InputError(msg("There is nothing to say in that text. Write some words, in quotes."))
    if output is not None:
        write(output, _as_wav(b"".join(recording([text], language.code))))
        return 0
    reader = Reader()
    try:
        reader.prepare(language.code)
    except InputError as error:
        if error.text == NO_DEVICE:
            raise InputError(
                msg("This computer has no sound device. To save the speech in a file, add -o and the name of the file.")
            ) from None
        raise
    reader.read([text], language.code, threading.Event())
    return 0


def _as_wav(samples: bytes) -> bytes:
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, RATE, len(samples) // 2, "NONE", ""))
        sound.writeframes(samples)
    return file.getvalue()
