"""A lesson file being edited without YAML. Each change is proved and saved at once, or else refused whole."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from tutor.authoring.checker import check_lesson
from tutor.authoring.faults import blamed_on
from tutor.authoring.goals import OPTIONS
from tutor.authoring.lessons import Fault, LessonFile, faults_of, read_lesson
from tutor.authoring.nodes import read_bytes
from tutor.authoring.source import LessonSource
from tutor.authoring.steps import EXERCISE_KEYS, WrittenStep
from tutor.authoring.writer import key_lines, lesson_text, step_keys
from tutor.course.goals.writing import Write
from tutor.course.lesson import Lesson, Step
from tutor.failures import unwritable
from tutor.files import replacing, write_new
from tutor.language.language import Language
from tutor.text import InputError, Prose, Text, fold, msg

_POSITION = ("white", "black", "turn", "fen", "after", "clock")
_GOAL = ("goal", "show", *OPTIONS)
_MAY_NOT_FIT = ((), ("mistakes",), ("mistakes", "touched", "piece", "special-moves"))
"""What is set aside, in turn, until a step with a new position or goal can be proved."""
_OVERTAKEN = msg("The lesson has just been changed somewhere else. Look at it again, and repeat what you did.")


def start_lesson(folder: Path, title: str, language: Language) -> Path:
    """Its name never changes, is safe on any disk, and is unlike one that another computer makes."""
    stem = "-".join(re.findall("[a-z0-9]+", fold(title)))[:24].strip("-") or "lesson"
    [heading] = lesson_text(Prose(title), (), language)
    _refuse(faults_of(read_lesson(folder / stem, data := f"{heading}\n".encode()), data))
    return write_new((folder / f"{stem}-{_new_id()}.yaml" for _ in count()), data, make_folder=True)


def as_text(typed: str) -> str:
    """On one line, with only what a text file can hold."""
    kept = (it if unicodedata.category(it) not in ("Cc", "Cs", "Cn") else " " for it in typed)
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def objection(step: Step) -> Text | None:
    """Why a step is not sound."""
    file = LessonFile(Path(), Lesson("", Prose(""), (step,)), (WrittenStep(step, 0, 0, ()),), ())
    return next((fault.problem for fault in check_lesson(file)[1]), None)


class Manuscript:
    """A change raises `InputError`. It is made to the file as it is then, so what a text editor has saved is kept."""

    def __init__(self, path: Path) -> None:
        self.path, self.lesson = path, Lesson(path.stem, Prose(path.stem), ())
        self.fault: Text | None = None
        """Why the file cannot be edited."""
        self._source: LessonSource | None = None
        self._seen: bytes | Text | None = None
        self.reload()

    def reload(self) -> bool:
        """Says whether the file has changed."""
        try:
            with blamed_on(self.path):
                now: bytes | Text = read_bytes(self.path)
        except InputError as error:
            now = error.text
        if now == self._seen:
            return False
        self._seen, self._source, self.fault = now, None, None if isinstance(now, bytes) else now
        if isinstance(now, bytes):
            file = read_lesson(self.path, now)
            self.lesson, self.fault = file.lesson, next((it.text for it in faults_of(file, now)), None)
            self._source = None if self.fault else LessonSource(now)
        return True

    def index(self, step: str) -> int | None:
        return next((at for at, it in enumerate(self.lesson.steps) if it.id == step), None)

    def words(self, step: str | None, key: str) -> str:
        """As they are written: ``say`` or ``hint`` of a step, or with None the ``title``."""
        if self._source is None or (step is not None and self.index(step) is None):
            return ""
        return str((self._source.head if step is None else self._source.steps[self._find(step)]).get(key, ""))

    def reword(self, step: str | None, key: str, text: str) -> None:
        """Empty words take the key out."""
        seen, source = self.words(step, key), self._fresh()
        index = None if step is None else self._find(step)
        if (now := self.words(step, key)) not in (seen, text):
            raise InputError(msg("Meanwhile this was changed to “{words}”. Save again to replace it.", words=now))
        self._save(source.with_keys(index, {key: key_lines(key, text, source.tongue)}), index)

    def add(self, step: Step) -> str:
        """Gives its id."""
        source, name = self._fresh(), _new_id()
        keys = self._keys(source, replace(step, id=name))
        self._save(source.with_step([line for lines in keys.values() for line in lines]), len(source.steps))
        return name

    def change(self, name: str, step: Step) -> tuple[str, bool]:
        """Gives a step the position and the goal of another, and keeps its other keys.

        Returns its id, which is new only with a new kind of goal, and whether some keys have become comments.
        """
        seen = self._task_of(name)
        source, index = self._fresh(), self._find(name)
        if self._task_of(name) != seen:
            raise InputError(msg("Meanwhile this step was changed somewhere else. Choose again to replace it."))
        old = self.lesson.steps[index]
        if type(old.goal) is not type(step.goal) and source.head.get("diagram") != name:
            name = _new_id()
        # Who is to move is written differently in a demonstration, and for the goal of writing a move.
        kinds = {(it.goal is None, isinstance(it.goal, Write)) for it in (old, step)}
        stays = len(kinds) == 1 and step.board is old.board
        names = (*(() if stays else _POSITION), *(() if step.goal is not None and step.goal == old.goal else _GOAL))
        if step.goal is None and old.say is None:
            names += ("say",)
        written = self._keys(source, step)
        keys = {key: written.get(key, []) for key in names}
        source = source.with_keys(
            index, keys if name == source.steps[index].get("id") else {"id": key_lines("id", name, "en"), **keys}
        )
        *gentler, last = _MAY_NOT_FIT if step.goal is not None else (EXERCISE_KEYS,)
        for aside in gentler:
            with suppress(_UnsoundError):
                return name, self._save_without(source, index, aside)
        return name, self._save_without(source, index, last)

    def move(self, step: str, by: int) -> None:
        """One place earlier or later. The lesson's parts begin where they did."""
        source = self._pinned(self._fresh())
        first = self._find(step) + min(by, 0)
        if first not in range(len(source.steps) - 1):
            raise InputError(_OVERTAKEN)
        parts = [str(it.get("part", "")) for it in source.steps[first : first + 2]]
        source = source.swapped(first)
        for index, part in enumerate(parts, first):
            source = source.with_keys(index, {"part": key_lines("part", part, source.tongue)})
        self._save(source, None)

    def delete(self, step: str) -> None:
        """The next step inherits the beginning of a part."""
        source, index = self._pinned(self._fresh()), self._find(step)
        part = source.steps[index].get("part")
        if part and index + 1 < len(source.steps) and "part" not in source.steps[index + 1]:
            source = source.with_keys(index + 1, {"part": key_lines("part", str(part), source.tongue)})
        if source.head.get("diagram") == step:
            source = source.with_keys(None, {"diagram": None})
        self._save(source.without_step(index), None)

    def _fresh(self) -> LessonSource:
        self.reload()
        if self._source is None:
            raise InputError(self.fault or _OVERTAKEN)
        return self._source

    def _find(self, step: str) -> int:
        if (index := self.index(step)) is None:
            raise InputError(msg("That step is no longer in the lesson."))
        return index

    def _task_of(self, step: str) -> list[object]:
        keys = self._source.steps[self._find(step)] if self._source else {}
        return [keys.get(name) for name in (*_POSITION, *_GOAL)]

    def _pinned(self, source: LessonSource) -> LessonSource:
        """Steps that ask the same and have no id are told apart by their order, so their ids are written down."""
        for index, step in enumerate(self.lesson.steps):
            if "id" not in source.steps[index] and "-" in step.id:
                source = source.with_keys(index, {"id": key_lines("id", step.id, "en")})
        return source

    @staticmethod
    def _keys(source: LessonSource, step: Step) -> dict[str, list[str]]:
        return step_keys(step, Language(source.language or "en"), source.tongue)

    def _save_without(self, source: LessonSource, index: int, keys: Iterable[str]) -> bool:
        self._save(result := source.with_keys(index, dict.fromkeys(keys)), index)
        return result is not source

    def _save(self, source: LessonSource, proved: int | None) -> None:
        file = read_lesson(self.path, source.data)
        _refuse(faults_of(file, source.data))
        if proved is not None:
            _refuse(check_lesson(file._replace(steps=file.steps[proved : proved + 1]))[1])
        with _unless_changed(self.path, self._seen) as draft:
            draft.write_bytes(source.data)
        self._seen, self._source, self.lesson = source.data, source, file.lesson


class _UnsoundError(InputError):
    pass


def _refuse(faults: Sequence[Fault]) -> None:
    """With no file and no line, which mean nothing to whoever has not seen the file."""
    if faults:
        raise _UnsoundError(faults[0].problem)


@contextmanager
def _unless_changed(path: Path, seen: object) -> Iterator[Path]:
    """A proof may take seconds, and a text editor takes no lock."""
    try:
        with replacing(path) as draft:
            yield draft
            if path.read_bytes() != seen:
                raise InputError(_OVERTAKEN)
    except OSError as error:
        raise unwritable(path, error) from None


def _new_id() -> str:
    return os.urandom(4).hex()
