"""``tutor worksheet``: worksheets, the summary of the rules or a diploma, as a PDF file."""

import argparse
import random
import sys
from datetime import date
from pathlib import Path

from tutor.app.library import Library
from tutor.cli.lessons_option import lesson_id, open_library
from tutor.course.outline import Kind, Link
from tutor.files import write
from tutor.language.language import Language
from tutor.paper.diploma import diploma
from tutor.paper.letters import misprints
from tutor.paper.summary import rules_summary
from tutor.paper.worksheets import worksheets
from tutor.text import UsageError, msg

_SHEET_OPTIONS = ("count", "level", "pupils", "different", "seed")


def worksheet(arguments: argparse.Namespace, language: Language, folder: Path) -> int:
    output: Path = arguments.output
    names = arguments.pupils or ([] if arguments.diploma is None else [arguments.diploma])
    _check(arguments, names)
    write(output, _pdf(arguments, language, open_library(arguments, folder)), overwrite=arguments.force)
    for warning in misprints(names):
        print(language.plain(warning), file=sys.stderr)
    print(language.plain(msg("The PDF is saved as {file}.", file=str(output))), file=sys.stderr)
    return 0


def _check(arguments: argparse.Namespace, names: list[str]) -> None:
    given = [f"--{name}" for name in _SHEET_OPTIONS if getattr(arguments, name)]
    if given and (arguments.summary or arguments.diploma is not None):
        raise UsageError(msg("{option} is only for worksheets. Use it with --lesson or --piece.", option=given[0]))
    if arguments.different and not names:
        raise UsageError(msg("--different needs the names of the pupils. Give them after --pupils."))
    if not all(name.strip() for name in names):
        raise UsageError(msg("A name is empty. Write each name in quotes, such as “Ana Silva”."))


def _pdf(arguments: argparse.Namespace, language: Language, library: Library) -> bytes:
    if arguments.diploma is not None:
        return diploma(arguments.diploma, date.today(), language)
    if arguments.summary:
        return rules_summary(library.course, language)
    return worksheets(
        Link(Kind.PRACTICE, arguments.piece)
        if arguments.piece
        else Link(Kind.LESSON, lesson_id(arguments.lesson, library)),
        library.course,
        language,
        count=int(arguments.count or 6),
        pupils=arguments.pupils or (),
        different=arguments.different,
        seed=_seed(arguments.seed),
        level=int(arguments.level or 2),
    )


def _seed(text: str | None) -> int:
    if text is None:
        return random.randrange(10_000)
    if not text.isdecimal() or len(text) > 18:
        raise UsageError(msg("“{text}” will not do for --seed. Write a whole number, such as 7.", text=text))
    return int(text)
