"""Reads aloud with the best voice that a language has, and returns when it has finished."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress

import pygame

from tutor.language.speech import utterances
from tutor.text import InputError, Text, msg
from tutor.voice import espeak
from tutor.voice.mixer import NO_DEVICE, VOICE_CHANNEL, open_mixer
from tutor.voice.system_voices import SystemVoice, system_voice

NO_VOICE = msg("The voice could not be loaded, so the tutor does not speak. Install the tutor again.")
_POLL = 0.03


def recording(sentences: Iterable[str], locale: str) -> Iterator[bytearray]:
    """The sound of eSpeak NG saying shown sentences, made a piece at a time. Raises InputError without it."""
    for words in _pieces(sentences, locale):
        yield _synthesized(words, locale)


class Reader:
    """To be used from one thread. Its methods raise InputError, with the reason, when nothing can be said."""

    def __init__(self) -> None:
        self._system: dict[str, SystemVoice | None] = {}
        self._problems: dict[str, Text] = {}

    def prepare(self, locale: str) -> None:
        """Finds the device and the voice. What has failed to load is not tried again at every sentence."""
        if locale in self._problems:
            raise InputError(self._problems[locale])
        try:
            if not open_mixer():
                raise InputError(NO_DEVICE)
            if locale not in self._system:
                self._system[locale] = system_voice(locale)
            if self._system[locale] is None:
                _synthesized("", locale)
        except InputError as error:
            self._problems[locale] = error.text
            raise

    def read(self, sentences: Iterable[str], locale: str, cut: threading.Event) -> None:
        """Falls silent as soon as ``cut`` is set. The locale must have been prepared."""
        pieces = list(_pieces(sentences, locale))
        if (voice := self._system[locale]) is not None:
            try:
                while pieces and not cut.is_set():
                    voice.start(pieces[0])
                    # A system may take a moment to admit that it is speaking.
                    cut.wait(5 * _POLL)
                    _hear_out(voice, cut)
                    del pieces[0]
            except Exception:
                self._system[locale] = None
            finally:
                with suppress(Exception):  # The system would go on after Ctrl-C.
                    voice.stop()
        try:
            channel = pygame.mixer.Channel(VOICE_CHANNEL)
            for words in pieces:
                if cut.is_set():
                    break
                # Made while the piece before it plays.
                sound = pygame.mixer.Sound(buffer=_synthesized(words, locale))
                _hear_out(channel, cut)
                if not cut.is_set():
                    channel.play(sound)
            _hear_out(channel, cut)
        except pygame.error:
            raise InputError(NO_DEVICE) from None


def _pieces(sentences: Iterable[str], locale: str) -> Iterator[str]:
    return (piece for sentence in sentences for piece in utterances(sentence, locale))


def _synthesized(words: str, locale: str) -> bytearray:
    try:
        return espeak.synthesize(words, locale)
    except OSError:
        raise InputError(NO_VOICE) from None


def _hear_out(player: "SystemVoice | pygame.mixer.Channel", cut: threading.Event) -> None:
    while not cut.is_set() and player.get_busy():
        cut.wait(_POLL)
    if cut.is_set():
        player.stop()
