"""The entry point. Exit status: 0 done, 1 the input has faults, 2 wrong usage, 130 interrupted.

Each command imports what it needs when it runs, which keeps the others' code off its start-up.
"""

import sys
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.cli.console import ReaderGoneError, guarded_output, prepare_streams
from tutor.cli.glance import glance, usual_start
from tutor.language.language import Language
from tutor.language.locales import system_locale
from tutor.records.store import remembered_language
from tutor.resources import default_folder
from tutor.text import InputError, UsageError, msg

if TYPE_CHECKING:
    from argparse import Namespace


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    prepare_streams()
    asked, folder = glance(argv)
    folder = folder or default_folder()
    language = Language(asked or remembered_language(folder) or system_locale())
    try:
        with guarded_output():
            arguments = usual_start(argv) or _parsed(argv, language)
            if arguments.command in (None, "play"):
                return _learn(arguments, language, folder)
            with _watching(language):
                return _run(arguments, language, folder)
    except InputError as error:
        print(language.plain(error.text), file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        print(language.plain(msg("Stopped before the end.")), file=sys.stderr)
        return 130
    except ReaderGoneError:
        return 0
    except Exception as error:
        from tutor.records.log import apologise

        print(language.plain(apologise(error, folder)), file=sys.stderr)
        return 1


def _parsed(argv: list[str], language: Language) -> "Namespace":
    from tutor.cli.arguments import parse

    return parse(argv, language)


def _watching(language: Language) -> AbstractContextManager[None]:
    from tutor.headway import watching
    from tutor.terminal.headway import HeadwayLine

    line = HeadwayLine()
    return watching(lambda words, _: line.show(language.plain(words) if words else ""))


def _run(arguments: "Namespace", language: Language, folder: Path) -> int:
    if arguments.command == "why":
        from tutor.cli.why import why, why_lines
        from tutor.rules.scoresheet import move_words

        if arguments.fen is None:
            return why_lines(language)
        return why(arguments.fen, arguments.move, move_words(arguments.after), language, as_json=arguments.json)
    if arguments.command == "puzzles":
        from tutor.cli.puzzles import puzzles

        return puzzles(arguments, language)
    if arguments.command == "worksheet":
        from tutor.cli.worksheet import worksheet

        return worksheet(arguments, language, folder)
    if arguments.command == "class":
        from tutor.cli.classes import run_class

        return run_class(arguments, language, folder)
    if arguments.command == "say":
        from tutor.cli.say import say

        return say(arguments.words, arguments.output, language)
    if arguments.command == "new":
        from tutor.cli.new import new

        return new(arguments.file, language, force=arguments.force)
    if arguments.command == "import":
        from tutor.cli.importing import import_lessons

        return import_lessons(arguments, language, folder)
    from tutor.cli.check import check

    return check(arguments.paths, language, in_json=arguments.json)


def _learn(arguments: "Namespace", language: Language, folder: Path) -> int:
    from tutor.cli.learn import learn

    with suppress(KeyboardInterrupt):  # A way to leave, with every success saved.
        learn(arguments, language, folder)
    return 0
