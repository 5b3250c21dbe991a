"""A teacher's own lessons: playing them while they are edited, and taking in new ones."""

from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from tutor.app.session import Session
from tutor.authoring.checker import check_lesson
from tutor.authoring.lessons import Fault, LessonFile, read_lesson
from tutor.authoring.steps import WrittenStep
from tutor.course.activity import Action, Activity, Command, Feedback, Tone, View
from tutor.course.lesson import Lesson, Step
from tutor.course.outline import LESSON_SUFFIXES, Outline
from tutor.course.run import LessonRun
from tutor.failures import unreadable
from tutor.files import write_new
from tutor.records.learner import Learner
from tutor.text import InputError, Prose, Text, msg, nmsg

_FAULTY = msg("This lesson has a fault")


def _first_fault(file: LessonFile, written: WrittenStep) -> Fault | None:
    return next(iter(check_lesson(file._replace(steps=(written,), faults=()))[1]), None)


class OwnLesson(Activity):
    """Each step is proved as it opens, so a wrong one is never set. Saving the file reloads the step in view."""

    def __init__(self, outline: Outline, path: Path, learner: Learner, first: int) -> None:
        self._id, self._path, self._learner = outline.id, path, learner
        self._stamp, self._file = self._look(), read_lesson(path)
        if self._file.faults:
            raise InputError(self._file.faults[0].text)
        self._run = self._new_run(first)
        self._view = View((), Prose(""))

    def _look(self) -> tuple[int, int] | None:
        try:
            return self._path.stat().st_mtime_ns, self._path.stat().st_size
        except OSError:
            return None

    def _new_run(self, index: int) -> LessonRun:
        lesson: Lesson = replace(self._file.lesson, id=self._id)
        return LessonRun(lesson, self._learner, index, vet=self._vet)

    def _vet(self, step: Step) -> Feedback | None:
        fault = _first_fault(self._file, next(written for written in self._file.steps if written.step is step))
        return fault and Feedback(Tone.MISS, _FAULTY, (fault.text,))

    def is_stale(self) -> bool:
        # An editor may remove the file for a moment as it saves. One that is gone plays on from memory.
        return self._look() not in (self._stamp, None)

    def start(self) -> View:
        self._view = self._run.start()
        return self._view

    def act(self, action: Action) -> View:
        if action is Command.PROCEED and self.is_stale():
            return self._reload()
        self._view = self._run.act(action)
        return self._view

    def _reload(self) -> View:
        self._stamp, file, view = self._look(), read_lesson(self._path), self._view
        if file.faults:
            return view._replace(scenes=view.scenes[-1:], feedback=Feedback(Tone.MISS, _FAULTY, (file.faults[0].text,)))
        index = 0 if view.progress is None else view.progress.first + view.progress.step
        shown = [step.id for step in self._file.lesson.steps[index : index + 1]]
        moved = (number for number, step in enumerate(file.lesson.steps) if step.id in shown)
        self._run.leave()
        self._file = file
        # The index after the last step stands for the lesson's end, which a deleted step must not lead to.
        last = len(file.lesson.steps) - 1 if shown else len(file.lesson.steps)
        self._run = self._new_run(next(moved, min(index, last)))
        return self.start()

    def example(self) -> Action | None:
        return self._run.example()

    def leave(self) -> None:
        self._run.leave()


def take_lesson(session: Session, path: Path) -> bool:
    """Adds a dropped lesson, PGN, list of positions or puzzle file to the library, and tells what came of it."""
    session.slowly(lambda: session.tell(*_take_in(session, path)), msg("Reading {file}…", file=path.name))
    return True


def _take_in(session: Session, path: Path) -> list[Text]:
    try:
        notices = _copy(session, path) if path.suffix.lower() in LESSON_SUFFIXES else _import(session, path)
    except InputError as error:
        return [error.text]
    except OSError as error:
        return [unreadable(path, error).text]
    session.library.refresh()
    return notices


def _copy(session: Session, path: Path) -> list[Text]:
    file, home = read_lesson(path), session.library.home
    if faults := check_lesson(file)[1]:
        return [msg("The lesson was not added."), *(fault.text for fault in faults[:2])]
    names = chain([home / path.name], (home / f"{path.stem}-{number}{path.suffix}" for number in count(2)))
    copy = write_new(names, path.read_bytes(), make_folder=True, unless_there=True)
    if session.is_in_browser:  # No editor can reach the copy.
        return [msg("“{title}” is on the path.", title=file.lesson.title)]
    return [msg("“{title}” is on the path. To change it, edit {file}.", title=file.lesson.title, file=str(copy))]


def _import(session: Session, path: Path) -> list[Text]:
    from tutor.authoring.importing import import_file

    report = import_file(path, session.library.home, session.language.code, unique=True)
    notices = [
        nmsg("One step was imported.", "{n} steps were imported.", report.steps)
        if report.steps
        else msg("Nothing was imported.")
    ]
    if report.skipped:
        notices.append(nmsg("One part was left out:", "{n} parts were left out, among them:", len(report.skipped)))
    return [*notices, *report.skipped[:2]]
