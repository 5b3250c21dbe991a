"""One learner's progress and settings: read once, kept in memory, and written through."""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from datetime import date, datetime, timedelta
from functools import cached_property, partial
from itertools import count

from tutor.course.attempt import Attempt, Result
from tutor.course.outline import Course, Done, Outline
from tutor.language.language import Language
from tutor.language.locales import system_locale
from tutor.languages import LOCALES, TABLE, VARIETIES
from tutor.practice.standing import due
from tutor.records.events import HOST, ROOM
from tutor.records.games import Games
from tutor.records.preferences import Preferences
from tutor.records.sittings import best_sittings, record_sitting
from tutor.records.store import Store
from tutor.records.summaries import Achieved
from tutor.records.suspicions import PREFIX, changes, suspicions
from tutor.text import Words

# The variety that was last chosen is stored under its language's English name, such as "portuguese".
_VARIETY_SETTINGS = {it: TABLE[it].called.id.lower() for codes in VARIETIES.values() if len(codes) > 1 for it in codes}
_SETTINGS = ("language", *set(_VARIETY_SETTINGS.values()), "place", "goals", "noticed", *Preferences._fields)
_KNOWN = "known/"
_ONCE_KNOWN = """SELECT DISTINCT name FROM events WHERE kind = 'setting' AND learner IN (SELECT value FROM json_each(?))
    AND name > 'known/' AND name < 'known/~' AND body = 'true'"""
_FIRST_IN_THE_RELEASE = "board"


class Learner:
    """To be used from one thread at a time."""

    def __init__(self, store: Store, clock: Callable[[], float] = time.time, *, who: str | None = None) -> None:
        """``who`` is a pupil's id or `HOST`; by default, whom the tutor starts as."""
        self.store, self.path, self._clock = store, store.path, clock
        self.id = who or store.learner()
        self.is_host = self.id == HOST
        self.has_company = len(store.pupils()) > 1
        self.profile, self.today = store.profiles([self.id])[0], store.today()
        if self.profile[1]:
            from tutor.records.pupils import as_pupil, lessons_for  # Only a pupil of a class needs it.

            self.today = lessons_for(store, as_pupil(self.id, self.profile).group)
        self._best, self.standings = store.summary(self.id)
        self._settings = {name: store.setting(self.id, name) for name in _SETTINGS}
        self._settings |= room_rules(store)
        self.games = Games(store, self.id)
        self.suspected = suspicions(store.settings([self.id], PREFIX)[self.id])
        """The wrong ideas that their answers fit, the best attested first."""
        self.known = {lesson for lesson, is_known in store.settings([self.id], _KNOWN)[self.id].items() if is_known}
        """The lessons that a check, the placement test or the exam has shown them to know."""
        self._tries: tuple[date, Counter[tuple[str, str]]] | None = None
        self._inherited = store.setting(HOST, "language") or store.setting(HOST, f"{ROOM}language")

    def take_notice(self) -> Words | None:
        """Trouble with the progress file, told once."""
        notice = self.store.notice
        if notice is not None:
            self.store.notice = None
        return notice

    def done(self, lesson: str) -> Done:
        return self._best.get(lesson, {})

    def record(self, attempt: Attempt) -> None:
        when = self._clock()
        self._tries_today().update(_short_of_stars([attempt]))
        changed = changes(self.suspected, attempt)
        with self.together():
            self.store.record(self.id, attempt, when)
            for idea, suspicion in changed.items():
                self.store.set(self.id, PREFIX + idea, suspicion)
        # Not read back, since the store may have failed to write it.
        self._best, self.standings = Achieved(self._best, self.standings).after(attempt, when)
        self.suspected = suspicions(self.suspected | changed)

    def together(self) -> AbstractContextManager[None]:
        return self.store.together()

    def tries_today(self, lesson: str, step: str) -> int:
        return self._tries_today()[lesson, step]

    def _tries_today(self) -> Counter[tuple[str, str]]:
        today = date.fromtimestamp(self._clock())
        if self._tries is None or self._tries[0] != today:
            midnight = datetime.combine(today, datetime.min.time())
            attempts = self.store.attempts(self.id, midnight.timestamp(), (midnight + timedelta(1)).timestamp())
            self._tries = today, Counter(_short_of_stars(attempts))
        return self._tries[1]

    @cached_property
    def once_known(self) -> set[str]:
        """Like ``known``, but a later slip takes nothing away."""
        return {name.removeprefix(_KNOWN) for (name,) in self.store.rows(_ONCE_KNOWN, self.store.joined(self.id))}

    def know(self, lesson: str, *, is_known: bool) -> None:
        if is_known:
            self.once_known.add(lesson)
        if is_known != (lesson in self.known):
            self.known ^= {lesson}
            self.store.set(self.id, _KNOWN + lesson, is_known)

    def record_exam(self, known: int, asked: int, *, passed: bool) -> None:
        record_sitting(self.store, self.id, known, asked, self._clock(), passed=passed)

    def passed_on(self) -> date | None:
        best = best_sittings(self.store, self.store.owners()).get(self.id)
        return best.day if best is not None and best.passed else None

    def due(self) -> list[str]:
        """The rules to review today, the longest overdue first."""
        return due(self.standings, self._clock())

    @property
    def has_practised_today(self) -> bool:
        today = date.fromtimestamp(self._clock()).toordinal()
        return any(it.day == today for it in self.standings.values())

    @property
    def noticed(self) -> list[str]:
        """The trophies that the learner has been told of."""
        return str(self._settings["noticed"] or "").split()

    def notice(self, trophies: Iterable[str]) -> Callable[[], object]:
        """Gives the writing of it, which need not hold up a frame."""
        self._settings["noticed"] = noticed = " ".join((*self.noticed, *trophies))
        return partial(self.store.set, self.id, "noticed", noticed)

    def game(self, name: str) -> object:
        """What `keep_game` was last given for that kind of game."""
        return self.games.get(name)

    def keep_game(self, name: str, game: object) -> None:
        self.games.keep(name, game)

    def save_pgn(self, pgn: str) -> str:
        """Says where."""
        names = (f"{date.fromtimestamp(self._clock())}-{number}.pgn" for number in count(1))
        return self.store.save_game(names, pgn.encode())

    def bookmark(self, lesson: str, step: str | None) -> None:
        self._set("place", [lesson, step])

    def resume(self, lesson: Outline) -> int:
        """The index of the step at which a lesson opens."""
        last, step = self._place()
        return lesson.resume(self.done(lesson.id), step if last == lesson.id else None)

    def next_lesson(self, course: Course) -> Outline | None:
        """The lesson left halfway, else the next that is neither finished nor known; None when there is none.

        Playing a finished lesson again does not make it the next.
        """
        lessons, (last, step) = list(course.lessons.values()), self._place()
        start = next((index for index, lesson in enumerate(lessons) if lesson.id == last), None)
        if start is not None and not lessons[start].stars(done := self.done(lessons[start].id)):
            was_skipped_through = bool(done) and last not in self.known
            if step is not None or was_skipped_through:
                return lessons[start]
        # Whoever did only the release's first lesson has not met the pieces, which now come before it.
        start = 0 if start is None or last == _FIRST_IN_THE_RELEASE else start + 1
        unknown = (lesson for lesson in lessons[start:] + lessons[:start] if lesson.id not in self.known)
        return next((lesson for lesson in unknown if lesson.left(self.done(lesson.id))), None)

    @property
    def has_begun(self) -> bool:
        return self._settings["place"] is not None

    @property
    def language(self) -> str | None:
        """Their own choice, else the teacher's; None until one has been made."""
        return _first_of(LOCALES, self._settings["language"], self._inherited)

    @property
    def varieties(self) -> tuple[str, ...]:
        """For each language on offer, the locale that a switch to it leads to."""
        return tuple(map(self._variety, VARIETIES.values()))

    def choose_language(self, code: str) -> Language:
        self._set("language", code)
        if code in _VARIETY_SETTINGS:
            self._set(_VARIETY_SETTINGS[code], code)
        return Language(code)

    @property
    def preferences(self) -> Preferences:
        preferences = self.store.usual
        for name in Preferences._fields:
            if (value := self._settings[name]) is not None:
                preferences = preferences.changed(name, value)
        return preferences

    def prefer(self, name: str, value: object) -> None:
        self._set(name, value)

    def has_met(self, goal: str) -> bool:
        """Whether the learner has ever solved an exercise with that goal, and so knows how to answer one."""
        return goal in str(self._settings["goals"] or "").split()

    def meet(self, goal: str) -> None:
        if not self.has_met(goal):
            self._set("goals", f"{self._settings['goals'] or ''} {goal}".strip())

    def _variety(self, codes: tuple[str, ...]) -> str:
        """Their own choice, else the teacher's, else the system's."""
        if len(codes) == 1:
            return codes[0]
        chosen = _first_of(codes, self._settings[_VARIETY_SETTINGS[codes[0]]], self._inherited)
        return chosen or _first_of(codes, self._system_locale) or codes[0]

    @cached_property
    def _system_locale(self) -> str:
        """Every frame asks, and on a Mac the answer takes another process."""
        return system_locale()

    def _place(self) -> tuple[str | None, str | None]:
        match self._settings["place"]:
            case [str(lesson), str() | None as step]:
                return lesson, step
        return None, None

    def _set(self, name: str, value: object) -> None:
        if self._settings[name] != value:
            self._settings[name] = value
            self.store.set(self.id, name, value)


def room_rules(store: Store) -> dict[str, bool]:
    """The preferences with which the teacher has every sitting begin."""
    chosen = {name: store.setting(HOST, ROOM + name) for name in ("sound", "fullscreen")}
    return {name: value for name, value in chosen.items() if isinstance(value, bool)}


def _short_of_stars(attempts: list[Attempt]) -> list[tuple[str, str]]:
    return [(it.lesson, it.step) for it in attempts if not it.level and it.result is not Result.SEEN and it.stars < 3]


def _first_of(codes: tuple[str, ...], *wishes: object) -> str | None:
    return next((code for wish in wishes for code in codes if code == wish), None)
