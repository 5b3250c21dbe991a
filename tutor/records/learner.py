"""One learner's progress and settings: read once, kept in memory, and written through."""

import threading

from tutor.course.attempt import Attempt, Result
from tutor.course.outline import Course, Done, Outline
from tutor.language.language import Language
from tutor.language.locales import LOCALES, system_locale
from tutor.records.store import Store
from tutor.text import Text


class Learner:
    """Safe to share between a window's frames and its worker."""

    def __init__(self, store: Store) -> None:
        self._store, self._lock = store, threading.Lock()
        self.path = store.path
        self._id = store.learner()
        self._best = store.best(self._id)
        self._settings = {name: store.setting(self._id, name) for name in ("language", "portuguese", "sound", "place")}

    def take_notice(self) -> Text | None:
        """Trouble with the progress file, told once."""
        notice = self._store.notice
        if notice is not None:
            self._store.notice = None
        return notice

    def done(self, lesson: str) -> Done:
        return self._best.get(lesson, {})

    def record(self, attempt: Attempt) -> None:
        with self._lock:
            self._store.record(self._id, attempt)
        if attempt.result is not Result.LEFT:
            done = self.done(attempt.lesson)
            self._best[attempt.lesson] = {**done, attempt.step: max(attempt.stars, done.get(attempt.step, 0))}

    def bookmark(self, lesson: str, step: str | None) -> None:
        self._set("place", [lesson, step])

    def resume(self, lesson: Outline) -> int:
        """The index of the step at which a lesson opens."""
        last, step = self._place()
        return lesson.resume(self.done(lesson.id), step if last == lesson.id else None)

    def next_lesson(self, course: Course) -> Outline | None:
        """The lesson left halfway, else the next one that is unfinished; None when all are finished."""
        lessons, (last, step) = list(course.lessons.values()), self._place()
        start = next((index for index, lesson in enumerate(lessons) if lesson.id == last), None)
        if start is not None and step is not None:
            return lessons[start]
        start = 0 if start is None else start + 1
        return next((lesson for lesson in lessons[start:] + lessons[:start] if lesson.left(self.done(lesson.id))), None)

    @property
    def has_begun(self) -> bool:
        return self._settings["place"] is not None

    @property
    def language(self) -> str | None:
        """None until one has been chosen."""
        return self._choice("language", LOCALES)

    @property
    def portuguese(self) -> str:
        """The variety that a switch to Portuguese leads to."""
        return self._choice("portuguese", ("pt", "pt_BR")) or ("pt_BR" if system_locale() == "pt_BR" else "pt")

    def choose_language(self, code: str) -> Language:
        self._set("language", code)
        if code.startswith("pt"):
            self._set("portuguese", code)
        return Language(code)

    @property
    def sound(self) -> bool:
        return self._settings["sound"] is not False

    def choose_sound(self, *, on: bool) -> None:
        self._set("sound", on)

    def _choice(self, name: str, allowed: tuple[str, ...]) -> str | None:
        return next((value for value in allowed if value == self._settings[name]), None)

    def _place(self) -> tuple[str | None, str | None]:
        match self._settings["place"]:
            case [str(lesson), str() | None as step]:
                return lesson, step
        return None, None

    def _set(self, name: str, value: object) -> None:
        if self._settings[name] != value:
            self._settings[name] = value
            with self._lock:
                self._store.set(self._id, name, value)
