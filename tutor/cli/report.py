"""``tutor class report``."""

import argparse
import sys
from collections.abc import Iterable

from tutor.cli.console import printing_to
from tutor.cli.lessons_option import open_library
from tutor.language.language import Language
from tutor.records.doing import assignments
from tutor.records.pupils import groups, no_such_class
from tutor.records.report import WRONG_IDEAS, Grasp, Report, report
from tutor.records.store import Store
from tutor.text import InputError, Words, msg


def run_report(store: Store, arguments: argparse.Namespace, language: Language) -> None:
    library, output = open_library(arguments, store.path.parent), arguments.output
    library.refresh()
    everyone = report(store, library.course)
    found = (everyone.by_surname(language) if arguments.by_surname else everyone).of_group(arguments.group)
    if store.trouble is not None:
        raise InputError(store.trouble)
    if not found.rows and (classes := groups(row.pupil for row in everyone.rows)):
        print(language.plain(no_such_class(arguments.group, classes)), file=sys.stderr)
    with printing_to(output, language, force=arguments.force):
        if arguments.csv or (output is not None and output.suffix.lower() == ".csv"):
            sys.stdout.buffer.write(found.as_csv(language))
        elif found.rows:
            _print_report(store, found, language)
        else:
            print(language.plain(msg("There are no pupils yet.")))


def _print_report(store: Store, found: Report, language: Language) -> None:
    def section(heading: str, lines: Iterable[Words]) -> None:
        if told := [f"  {say(it)}" for it in lines]:
            print(heading, *told, sep="\n")

    say = language.plain
    print(say(found.advice()))
    section(say(WRONG_IDEAS), found.shared_ideas())
    section(say(msg("Commonest mistakes")), found.commonest(found.rows, 5))
    for it in assignments(store, [row.pupil for row in found.rows], found.lessons):
        section(" · ".join(filter(None, (say(msg("Today's lessons")), it.group, say(it.lesson.title)))), it.sentences())
    for row in found.rows:
        print("\n" + " · ".join(filter(None, (say(row.pupil.label), row.pupil.group))))
        for grasp in (Grasp.STUCK, Grasp.LEARNING, Grasp.MASTERED):
            if (rules := found.scores(row, grasp)).names:
                print(f"  {say(grasp.value)}: {say(rules)}")
        for sentence in (*row.ideas(), *found.commonest([row]), *([row.exam.sentence()] if row.exam else [])):
            print(f"  {say(sentence)}")
