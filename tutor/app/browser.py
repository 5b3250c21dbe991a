"""The application in a browser's tab, where records and files last only if the page keeps them."""

import traceback
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from tutor import languages
from tutor.app import links
from tutor.app.application import Application
from tutor.app.frames import Frame, HandOver, Preferences
from tutor.app.home import home
from tutor.app.intents import Intent
from tutor.app.library import Library
from tutor.app.outlines import OUTLINES
from tutor.authoring.course import read_course
from tutor.files import write
from tutor.language.language import Language
from tutor.language.locales import system_locale
from tutor.records.events import HOST, MERGED_SUFFIXES
from tutor.records.kept_lessons import KeptLessons
from tutor.records.learner import Learner
from tutor.records.mirror import Batch, Mirror
from tutor.text import InputError, Text, msg

_FETCHED_LATE = dict.fromkeys(
    ("fpdf", "fontTools", "babel", "fontpkg_atkinson_hyperlegible"),
    msg("The first PDF needs the internet, and the download failed. Connect, reload the page and try again."),
) | {"python_calamine": msg("The first spreadsheet needs the internet. Connect and try again, or paste the names.")}
_NO_VOICE = msg("This device has no voice of its own for this language. You can add one in the device's settings.")


class Device(NamedTuple):
    """What the browser says of it."""

    is_dark: bool = False
    wants_contrast: bool = False
    is_calm: bool = False
    voices: Sequence[str] | None = None
    """The languages of the voices that need no network, or None until they are known."""


class Stored(NamedTuple):
    """What the page has kept, as `Mirror` takes it."""

    checkpoint: bytes | None
    batches: Sequence[str]
    first_learner: str


class BrowserApplication(Application):
    def __init__(self, folder: Path, stored: Stored, address: str, device: Device) -> None:
        """``folder`` is an empty one, for a teacher's lessons. Raises `ValueError` for a checkpoint of no use."""
        self.store = store = Mirror(folder, *stored)
        # The folder is lost with the tab, so the file of remembered outlines is kept as a setting.
        self._outlines, self._outlined = folder / OUTLINES, store.setting(HOST, "outlines")
        if isinstance(self._outlined, str):
            write(self._outlines, self._outlined.encode())
        self._lessons, library = KeptLessons(store), Library(read_course(), folder)
        self._lessons.reconcile()
        super().__init__(library, Learner(store), Language(system_locale()), speakers=self)
        page, _, self._fragment = address.partition("#")
        self.session.is_in_browser, self.session.address = True, None if page.startswith("file:") else page
        self._told: set[object] = set()
        self._is_new, self._is_behind = not (stored.checkpoint or stored.batches), False
        self.adapt(device)

    def start(self, *, scripted: bool = False) -> Frame:
        self._aim(self._fragment)
        return super().start()

    def follow(self, fragment: str) -> Frame:
        """The address has been changed to end in that."""
        session = self.session
        session.do_chores()
        self._aim(fragment)
        session.sign_in(session.learner)
        return self._frame()

    def handle(self, intent: Intent) -> Frame:
        try:
            return super().handle(intent)
        except ModuleNotFoundError as error:
            if error.name not in _FETCHED_LATE:
                raise
            return self.complain(_FETCHED_LATE[error.name])

    def idle(self) -> Frame | None:
        """At home, it also shows what other tabs have done."""
        session, news = self.session, super().idle()
        if news is not None or not self._is_behind or not session.is_at_first_screen:
            return news
        self._is_behind = False
        session.renew_learner()
        return self._frame()

    def recover(self, error: Exception) -> Frame:
        traceback.print_exception(error)  # To the browser's console.
        self.session.close_down_to(1)
        return self.complain(msg("Sorry, something went wrong in the tutor: {error}", error=repr(error)))

    def complain(self, text: Text) -> Frame:
        self.session.tell(text, kind="trouble")
        return self._frame()

    def adapt(self, device: Device) -> None:
        """The system's look holds for whoever has not chosen one."""
        theme = "contrast" if device.wants_contrast else "dark" if device.is_dark else "light"
        self._device, self.store.usual = device, Preferences(theme=theme, motion=not device.is_calm)

    def redraw(self) -> Frame:
        return self._frame()

    def catch_up(self, batches: Sequence[str]) -> None:
        """With what other tabs have written."""
        self.store.catch_up(batches)
        self._lessons.reconcile()
        self._is_behind = True

    def take_changes(self) -> Batch | None:
        self._lessons.gather()
        if self._outlines.exists() and (text := self._outlines.read_text(encoding="ascii")) != self._outlined:
            self._outlined = text
            self.store.set(HOST, "outlines", text)
        return self.store.take_changes()

    def spoken(self, sentences: Iterable[str]) -> list[str]:
        """Shown sentences as a voice is to be given them."""
        from tutor.language.speech import utterances  # Not needed to start.

        return [piece for it in sentences for piece in utterances(it, self.session.language.code)]

    def problems(self) -> tuple[Text | None, Text | None]:
        voices = self._device.voices
        return None, None if voices is None or languages.language(self.session.language.code) in voices else _NO_VOICE

    @property
    def is_link_waiting(self) -> bool:
        """For somebody to say who they are."""
        return self._opening is not None

    @property
    def tag(self) -> str:
        """What a browser calls the language in use."""
        return languages.TABLE[self.session.language.code].tag

    def _aim(self, fragment: str) -> None:
        session = self.session
        if code := links.language_in(fragment):
            session.fixed_language, session.language = code, Language(code)
            if session.learner.language is None:
                session.learner.choose_language(code)
        elif session.fixed_language is None and session.learner.language:
            session.language = Language(session.learner.language)
        try:
            session.library.glance()
            self._opening = links.opening_in(fragment, session.library)
        except InputError as error:
            session.tell(error.text, kind="trouble")

    def _may_ask_language(self) -> bool:
        return self._opening is None

    def _take_stray(self, path: Path) -> None:
        if path.suffix.lower() in MERGED_SUFFIXES:
            from tutor.app.carrying import take_progress  # Not needed to start.

            take_progress(self.session, path)
        else:
            super()._take_stray(path)

    def _frame(self) -> Frame:
        session = self.session
        session.cues += (HandOver(*game) for game in self.store.games)
        self.store.games.clear()
        if session.learner.preferences.voice and self.problems()[1]:
            self._tell_once(session.language.code, _NO_VOICE)
        if self._is_new and session.address is None and session.is_showing(home):
            note = msg("Progress stays in this browser, not in this file. To carry it, save it from Settings.")
            self._tell_once(note, note)
        return super()._frame()

    def _tell_once(self, about: object, text: Text) -> None:
        if about not in self._told:
            self._told.add(about)
            self.session.tell(text)
