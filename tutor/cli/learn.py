"""``tutor`` with no command: opens the course in a window, or else in the terminal."""

import argparse
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path

from tutor.authoring.course import lesson_path, read_course
from tutor.course.activity import Activity
from tutor.course.outline import Course
from tutor.language.language import Language
from tutor.records.learner import Learner
from tutor.records.store import Store
from tutor.text import msg


def start_lesson(course: Course, learner: Learner, lesson: str) -> Activity:
    """The lesson at the step where the learner left it."""
    # Imported on use: the course map needs neither the goals nor the solver.
    from tutor.authoring.lessons import load_lesson
    from tutor.course.run import LessonRun

    return LessonRun(load_lesson(lesson_path(lesson)), learner, learner.resume(course.lessons[lesson]))


def learn(arguments: argparse.Namespace, language: Language, folder: Path) -> int:
    course = read_course()
    lesson = None if arguments.lesson is None else arguments.lesson.lower()
    if lesson is not None and lesson not in course.lessons:
        from tutor.authoring.fields import unknown

        print("--lesson:", language.plain(unknown(lesson, course.lessons)), file=sys.stderr)
        return 2
    with closing(Store(folder)) as store:
        learner = Learner(store)
        start = partial(start_lesson, course, learner)
        ask_language = arguments.lang is None and learner.language is None
        if not arguments.text:
            from tutor.ui.app import App
            from tutor.ui.display import open_display, run

            if open_display():
                app = App(course, learner, language, start, time.monotonic)
                if lesson is not None:
                    app.open_lesson(lesson)
                if ask_language:
                    app.ask_language()
                run(app)
                return 0
            notice = msg("There is no display for a window, so the tutor runs here in the terminal.")
            print(language.plain(notice), file=sys.stderr)
        from tutor.cli.terminal import Terminal

        Terminal(course, learner, language, start).run(lesson, ask_language=ask_language)
    return 0
