"""``tutor puzzles``: prints generated puzzles as a lesson file, or their proofs as JSON."""

import argparse
import json
import random
import sys
from collections.abc import Iterator
from itertools import chain

from tutor.authoring.checker import as_json, prove
from tutor.authoring.writer import lesson_text
from tutor.cli.arguments import read_count
from tutor.cli.console import printing_to
from tutor.course.lesson import Step
from tutor.headway import counted, make_way
from tutor.language.language import Language
from tutor.practice.catalogue import LEVELS, kinds, puzzle
from tutor.practice.exam import flawless
from tutor.text import InputError, Text, msg

MOST = 5000
"""So many still make a lesson file that is small enough to be read."""


def puzzles(arguments: argparse.Namespace, language: Language) -> int:
    seed = str(random.randrange(10**6)) if arguments.seed is None else arguments.seed
    try:
        title, steps = _exam(arguments, seed) if arguments.exam else _practice(arguments, seed)
        # Whatever is wrong with the request shows in the first puzzle, before anything is printed.
        steps = chain([next(steps)], steps)
    except InputError as error:
        print(language.plain(error.text), file=sys.stderr)
        return 2
    with printing_to(arguments.output, language, force=arguments.force):
        if arguments.json:
            for topic, step in steps:
                print(as_json(prove(topic, step), step, language))
        else:
            print(f"# --seed {json.dumps(seed)}")
            sys.stdout.writelines(lesson_text(title, (step for _, step in steps), language))
    return 0


def _exam(arguments: argparse.Namespace, seed: str) -> tuple[Text, Iterator[tuple[str, Step]]]:
    for option in ("--kind", "--level", "--count"):
        if getattr(arguments, option.removeprefix("--")) is not None:
            raise InputError(msg("The exam chooses its own questions. Leave out {option}.", option=option))
    return msg("Exam"), flawless(seed)


def _practice(arguments: argparse.Namespace, seed: str) -> tuple[Text, Iterator[tuple[str, Step]]]:
    topic = arguments.rule if arguments.piece is None else arguments.piece
    level = int(arguments.level or _first_level(topic, arguments.kind))
    count = 10 if arguments.count is None else read_count(arguments.count, MOST)
    steps = _steps(topic, arguments.kind, level, count, seed)
    return msg("Puzzles, level {level}", level=level), ((topic, step) for step in steps)


def _first_level(topic: str, kind: str | None) -> int:
    return next((level for level in LEVELS if kind in kinds(topic, level)), LEVELS[0])


def _steps(topic: str, kind: str | None, level: int, count: int, seed: str) -> Iterator[Step]:
    """Without a kind, each one in turn."""
    mixed = kinds(topic, level) if kind is None else (kind,)
    for number in counted(range(count), msg("Making the puzzles…")):
        step = puzzle(topic, mixed[number % len(mixed)], level, f"{seed}-{number}")
        if sys.stdout.isatty():
            make_way()
        yield step
