"""The voices that a system brings. They play by themselves, not through the mixer."""

import sys
from contextlib import suppress
from importlib import import_module
from typing import Protocol


class SystemVoice(Protocol):
    """One voice, to be used only from the thread that found it. Any call may raise what the system does."""

    def start(self, words: str) -> None: ...

    def get_busy(self) -> bool: ...

    def stop(self) -> None: ...


def system_voice(locale: str, platform: str = sys.platform) -> SystemVoice | None:
    """None where the system has no good voice for the locale. A Brazilian one does not stand in for a European one."""
    name = {"win32": "windows", "darwin": "mac"}.get(platform, "dispatcher")
    # A missing library or a broken service fails in many ways, and eSpeak NG is the answer to them all.
    with suppress(Exception):
        voice: SystemVoice | None = import_module(f"{__name__}.{name}").find(locale)
        return voice
    return None
