"""``tutor worksheet``: everything that the tutor prints, as PDF files."""

import argparse
import os
import random
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

from tutor.app.classroom.earned import finished_units, reports
from tutor.app.library import Library
from tutor.cli.lessons_option import lesson_id, open_library
from tutor.course.outline import Course, Kind, Link
from tutor.files import TakenError, write
from tutor.headway import counted
from tutor.language.language import Language
from tutor.paper.difficulty import Difficulty
from tutor.paper.diploma import certificates, diploma
from tutor.paper.letters import misprints
from tutor.paper.plan import course_plan, lesson_plan
from tutor.paper.primer import primer
from tutor.paper.sizes import usual_paper
from tutor.paper.summary import rules_summary
from tutor.paper.worksheets import Worksheets
from tutor.records.pupils import groups, no_such_class, tidy
from tutor.records.report import Row, report
from tutor.records.store import Store
from tutor.text import InputError, UsageError, fold, msg

_SHEET_OPTIONS = ("count", "level", "difficulty", "pupils", "different", "seed", "key")


def worksheet(arguments: argparse.Namespace, language: Language, folder: Path) -> int:
    names = arguments.pupils or ([] if arguments.diploma is None else [arguments.diploma])
    _check(arguments, names)
    library, paper = open_library(arguments, folder), arguments.paper or usual_paper()
    if _is_sheets(arguments):
        made = _worksheets(arguments, language, library, paper)
        files = {arguments.output: made.sheets(with_key=arguments.key is None)}
        if arguments.key is not None:
            files[arguments.key] = made.key()
    elif arguments.family or arguments.certificate:
        pdf, names = _for_pupils(arguments, language, folder, library.course, paper)
        files = {arguments.output: pdf}
    else:
        files = {arguments.output: _other(arguments, language, library, paper)}
    for warning in misprints(names):
        print(language.plain(warning), file=sys.stderr)
    for path, data in files.items():
        write(path, data, overwrite=arguments.force)
        print(language.plain(msg("The PDF is saved as {file}.", file=str(path))), file=sys.stderr)
    return 0


def _is_sheets(arguments: argparse.Namespace) -> bool:
    return arguments.lesson is not None or arguments.piece is not None


def _check(arguments: argparse.Namespace, names: list[str]) -> None:
    is_for_pupils = arguments.family or arguments.certificate
    given = [f"--{it}" for it in _SHEET_OPTIONS if getattr(arguments, it) and not (it == "pupils" and is_for_pupils)]
    if given and not _is_sheets(arguments):
        raise UsageError(msg("{option} is only for worksheets. Use it with --lesson or --piece.", option=given[0]))
    if arguments.group is not None and not is_for_pupils:
        raise UsageError(msg("--class is only for --family and --certificate."))
    if arguments.level and arguments.difficulty:
        raise UsageError(msg("Give either --level or --difficulty, and not both."))
    if arguments.different and not names:
        raise UsageError(msg("--different needs the names of the pupils. Give them after --pupils."))
    if not all(name.strip() for name in names):
        raise UsageError(msg("A name is empty. Write each name in quotes, such as “Ana Silva”."))
    if arguments.key is not None:
        if os.path.realpath(arguments.key) == os.path.realpath(arguments.output):
            raise UsageError(msg("--key and -o name the same file. Give the answer key another name."))
        # Or new sheets would be left beside an old key.
        if os.path.lexists(arguments.key) and not arguments.force:
            raise TakenError(arguments.key)


def _worksheets(arguments: argparse.Namespace, language: Language, library: Library, paper: str) -> Worksheets:
    return Worksheets(
        Link(Kind.PRACTICE, arguments.piece)
        if arguments.piece
        else Link(Kind.LESSON, lesson_id(arguments.lesson, library)),
        library.course,
        language,
        count=int(arguments.count or 6),
        pupils=arguments.pupils or (),
        different=arguments.different,
        seed=_seed(arguments.seed),
        level=Difficulty[arguments.difficulty.upper()] if arguments.difficulty else int(arguments.level or 2),
        paper=paper,
    )


def _other(arguments: argparse.Namespace, language: Language, library: Library, paper: str) -> bytes:
    if arguments.diploma is not None:
        return diploma(arguments.diploma, date.today(), language, paper)
    if arguments.summary:
        return rules_summary(library.course, language, paper)
    if arguments.rules:
        return primer(language, paper)
    lesson = lesson_id(arguments.plan, library)
    if arguments.plan.lower() == "all":
        return course_plan(library.course, language, paper)
    return lesson_plan(lesson, library.course, language, paper)


def _for_pupils(
    arguments: argparse.Namespace, language: Language, folder: Path, course: Course, paper: str
) -> tuple[bytes, list[str]]:
    """The PDF, and the names in it."""
    names = arguments.pupils
    if arguments.family:
        with _class(arguments, folder, course) as (store, rows):
            rows = [row for name in dict.fromkeys(names) for row in _called(name, rows)] if names else rows
            return reports(store, course, rows, language, paper), [it.pupil.name for it in rows]
    number = int(arguments.certificate)
    if not names:
        with _class(arguments, folder, course) as (store, rows):
            pupils = counted(rows, msg("Adding up the pupils' work…"))
            names = [it.pupil.name for it in pupils if number in finished_units(store, course, it)]
    if not names:
        raise InputError(msg("Nobody has finished this unit yet. To choose the names, give them after --pupils."))
    return certificates([(it, number) for it in names], course, date.today(), language, paper), names


@contextmanager
def _class(arguments: argparse.Namespace, folder: Path, course: Course) -> Iterator[tuple[Store, list[Row]]]:
    """The pupils who have a name."""
    with closing(Store(folder)) as store:
        everyone = report(store, course)
        if store.trouble is not None:
            raise InputError(store.trouble)
        if rows := [it for it in everyone.of_group(arguments.group).rows if it.pupil.name]:
            yield store, rows
        elif arguments.group and (classes := groups(row.pupil for row in everyone.rows)):
            raise InputError(no_such_class(arguments.group, classes))
        else:
            raise InputError(msg("There are no pupils yet."))


def _called(name: str, rows: list[Row]) -> list[Row]:
    if found := [it for it in rows if fold(it.pupil.name) == fold(tidy(name))]:
        return found
    raise InputError(msg("No pupil is called “{name}”. Write the name as “tutor class report” shows it.", name=name))


def _seed(text: str | None) -> int:
    if text is None:
        return random.randrange(10_000)
    if not text.isdecimal() or len(text) > 18:
        raise UsageError(msg("“{text}” will not do for --seed. Write a whole number, such as 7.", text=text))
    return int(text)
