"""``tutor`` and ``tutor play``: opens the tutor in a window, or else in the terminal."""

import sys
import threading
import time
from contextlib import ExitStack, closing, suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.app.library import Library
from tutor.cli import desk
from tutor.cli.lessons_option import lesson_id, open_library
from tutor.course.outline import Kind, Link
from tutor.language.language import Language
from tutor.records.learner import Learner
from tutor.records.store import Store
from tutor.text import UsageError, msg

if TYPE_CHECKING:
    from argparse import Namespace

    from tutor.app.application import Opening


def learn(arguments: "Namespace", language: Language, folder: Path) -> None:
    library = open_library(arguments, folder)
    first = _first_activity(arguments, library)
    with closing(Store(folder, hurried=True)) as store, ExitStack() as at_the_end:
        at_the_end.callback(_tell, store, language)
        who = None
        if arguments.learner is not None:
            from tutor.app.who import pupil_called

            who = pupil_called(store, arguments.learner, language)
        has_window = not (arguments.text or arguments.plain) and _has_window(language)
        from tutor.app.application import Application

        make = partial(
            Application,
            library,
            Learner(store, who=who),
            language,
            language_is_fixed=arguments.lang is not None,
            opening=first,
            desk=desk,
        )
        if has_window:
            from tutor.window.loop import run
            from tutor.window.system.audio import Audio
            from tutor.window.window import Window

            audio = Audio()
            run(Window(make(speakers=audio), audio, time.monotonic))
        else:
            from tutor.terminal.terminal import Terminal

            Terminal(make(), plain=arguments.plain).run()


def _tell(store: Store, language: Language) -> None:
    """What has happened to the records is never left untold."""
    if store.notice is not None:
        print(language.plain(store.notice), file=sys.stderr)
        store.notice = None


def _has_window(language: Language) -> bool:
    """The rest of the program is imported meanwhile, since the system's display takes about as long to answer."""
    from tutor.window.system.display import NoWindowError, open_display

    go = threading.Event()
    (importing := threading.Thread(target=_import_the_rest, args=(go,), daemon=True)).start()
    go.set()  # Any sooner, it would keep the interpreter to itself, and the display would not be asked until its end.
    try:
        open_display()
    except NoWindowError as error:
        if sys.stdin is None:  # Started from an icon, with no terminal to go on in.
            raise
        print(language.plain(error.text, msg("The tutor runs here in the terminal instead.")), file=sys.stderr)
        return False
    finally:
        importing.join()
    return True


def _import_the_rest(go: threading.Event) -> None:
    go.wait()
    with suppress(Exception):  # It is raised again, and told, where the module is needed.
        import_module("tutor.window.loop")
        import_module("tutor.window.pages.path")


def _first_activity(arguments: "Namespace", library: Library) -> "Opening | None":
    if arguments.command == "play":
        from tutor.cli.play import chosen_game

        return chosen_game(arguments)
    if arguments.lesson is None:
        return None
    from tutor.app.activities import open_link
    from tutor.authoring.fields import unknown

    lesson, lessons = lesson_id(arguments.lesson, library), library.course.lessons
    if lesson in lessons:
        return partial(open_link, Link(Kind.LESSON, lesson), library)
    raise UsageError(msg("{file}: {problem}", file="--lesson", problem=unknown(arguments.lesson, lessons)))
