"""``tutor import``: turns PGN, lists of positions and Lichess puzzles into lesson files."""

import argparse
import re
import sys
from pathlib import Path

from tutor.app.library import Library
from tutor.authoring.fields import PIECE_NAMES
from tutor.authoring.importing import Filter, import_file
from tutor.cli.arguments import read_count
from tutor.cli.new import command_to_open
from tutor.course.outline import Course
from tutor.language.language import Language
from tutor.rules.scoresheet import as_typed
from tutor.text import UsageError, msg

_MOST = 100_000
_ABOVE_ALL_RATINGS = 9999


def import_lessons(arguments: argparse.Namespace, language: Language, data_folder: Path) -> int:
    folder = arguments.output or data_folder / "lessons"
    themes = tuple(theme for listed in arguments.theme for theme in listed.replace(",", " ").split())
    report = import_file(
        arguments.file,
        folder,
        language.code,
        letters=arguments.letters,
        exercises=None if arguments.shape is None else arguments.shape == "exercise",
        wanted=Filter(themes, _ratings(arguments.rating), PIECE_NAMES.get(arguments.piece)),
        count=None if arguments.count is None else read_count(arguments.count, _MOST),
        force=arguments.force,
    )
    for text in report.skipped:
        print(language.plain(text), file=sys.stderr)
    if not report.written:
        print(language.plain(msg("Nothing was imported.")), file=sys.stderr)
        return 1
    print(*report.written, sep="\n")
    if arguments.output is None:  # So that the next start need not read them.
        Library(Course(()), folder).refresh()
    summary = msg(
        "Lessons: {lessons}. Steps: {steps}. Open them with: {command}",
        lessons=len(report.written),
        steps=report.steps,
        command=command_to_open(folder) if arguments.output or arguments.data_dir else "tutor",
    )
    print(language.plain(summary))
    return 1 if report.faults else 0


def _ratings(text: str | None) -> range | None:
    if text is None:
        return None
    ends = re.fullmatch(r"([0-9]{1,4}) *- *([0-9]{1,4})?", as_typed(text).strip())
    if ends is None or not (ratings := range(int(ends[1]), int(ends[2] or _ABOVE_ALL_RATINGS) + 1)):
        raise UsageError(
            msg("“{text}” will not do for --rating. Write the lowest and the highest, as in 600-1000.", text=text)
        )
    return ratings
