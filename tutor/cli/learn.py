"""``tutor`` and ``tutor play``: opens the tutor in a window, or else in the terminal."""

import argparse
import sys
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from tutor.authoring.course import read_course
from tutor.course.activity import Activity, Kind, Link
from tutor.course.outline import Course
from tutor.language.language import Language
from tutor.records.learner import Learner
from tutor.records.store import Store
from tutor.text import UsageError, msg


def learn(arguments: argparse.Namespace, language: Language, folder: Path) -> int:
    course = read_course()
    first = _first_activity(arguments, course)
    with closing(Store(folder)) as store:
        learner = Learner(store)
        opening = None if first is None else partial(first, learner)
        ask_language = arguments.lang is None and learner.language is None
        if not (arguments.text or arguments.plain):
            from tutor.ui.app import App
            from tutor.ui.display import open_display
            from tutor.ui.loop import run

            if open_display():
                app = App(course, learner, language, time.monotonic)
                if opening is not None:
                    app.launch(opening)
                if ask_language:
                    app.ask_language()
                run(app)
                return 0
            notice = msg("There is no display for a window, so the tutor runs here in the terminal.")
            print(language.plain(notice), file=sys.stderr)
        from tutor.cli.terminal import Terminal

        Terminal(course, learner, language, plain=arguments.plain).run(opening, ask_language=ask_language)
    return 0


def _first_activity(arguments: argparse.Namespace, course: Course) -> Callable[[Learner], Activity] | None:
    if arguments.command == "play":
        from tutor.cli.play import chosen_game

        return chosen_game(arguments)
    if arguments.lesson is None:
        return None
    from tutor.authoring.fields import unknown
    from tutor.menus.activities import open_link

    if arguments.lesson.lower() not in course.lessons:
        raise UsageError(msg("{file}: {problem}", file="--lesson", problem=unknown(arguments.lesson, course.lessons)))
    return partial(open_link, Link(Kind.LESSON, arguments.lesson.lower()), course)
