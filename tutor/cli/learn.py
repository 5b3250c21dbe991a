"""``tutor`` and ``tutor play``: opens the tutor in a window, or else in the terminal."""

import argparse
import sys
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from tutor.cli.lessons_option import lesson_id, open_library
from tutor.course.activity import Activity, Kind, Link
from tutor.language.language import Language
from tutor.menus.library import Library
from tutor.records.learner import Learner
from tutor.records.store import Store
from tutor.text import UsageError, msg


def learn(arguments: argparse.Namespace, language: Language, folder: Path) -> int:
    library = open_library(arguments, folder)
    first = _first_activity(arguments, library)
    with closing(Store(folder)) as store:
        if arguments.learner is None:
            learner = Learner(store)
        else:
            from tutor.cli.who import named

            learner = Learner(store, who=named(store, arguments.learner, language))
            language = Language(arguments.lang or learner.language or language.code)
        ask_language = arguments.lang is None and learner.language is None
        if not (arguments.text or arguments.plain):
            from tutor.ui.app import App
            from tutor.ui.display import open_display
            from tutor.ui.loop import run

            if open_display():
                app = App(library, learner, language, time.monotonic)
                if learner.is_host:
                    from tutor.records.pupils import pupils
                    from tutor.ui.classroom.who import Who

                    app.become(learner, language, Who(app, pupils(store), first))
                elif first is not None:
                    app.launch(partial(first, learner))
                if ask_language:
                    app.ask_language()
                run(app)
                return 0
            notice = msg("There is no display for a window, so the tutor runs here in the terminal.")
            print(language.plain(notice), file=sys.stderr)
        from tutor.cli.terminal import Terminal

        if learner.is_host:
            from tutor.cli.who import ask_who

            if (who := ask_who(store, language)) is None:
                return 0
            learner = Learner(store, who=who)
            language = Language(arguments.lang or learner.language or language.code)
            ask_language = arguments.lang is None and learner.language is None
        opening = None if first is None else partial(first, learner)
        Terminal(library, learner, language, plain=arguments.plain).run(opening, ask_language=ask_language)
    return 0


def _first_activity(arguments: argparse.Namespace, library: Library) -> Callable[[Learner], Activity] | None:
    if arguments.command == "play":
        from tutor.cli.play import chosen_game

        return chosen_game(arguments, library)
    if arguments.lesson is None:
        return None
    from tutor.authoring.fields import unknown
    from tutor.menus.activities import open_link

    lesson, lessons = lesson_id(arguments.lesson, library), library.course.lessons
    if lesson in lessons:
        return partial(open_link, Link(Kind.LESSON, lesson), library)
    raise UsageError(msg("{file}: {problem}", file="--lesson", problem=unknown(arguments.lesson, lessons)))
