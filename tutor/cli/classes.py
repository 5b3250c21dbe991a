"""``tutor class``: rosters, reports and class files."""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from tutor.authoring.course import read_course
from tutor.language.language import Language
from tutor.records.exchange import export, merge
from tutor.records.pupils import enrol
from tutor.records.report import Grasp, Report, report
from tutor.records.roster import read_roster
from tutor.records.store import Store
from tutor.text import InputError, msg


def run_class(arguments: argparse.Namespace, language: Language, folder: Path) -> int:
    roster = read_roster(arguments.file) if arguments.action == "add" else None
    with closing(Store(folder)) as store:
        if store.trouble is not None:
            raise InputError(store.trouble)
        if store.notice is not None:
            print(language.plain(store.notice), file=sys.stderr)
        if roster is not None:
            for warning in roster.warnings():
                print(language.plain(warning), file=sys.stderr)
            print(language.plain(*enrol(store, roster.in_group(arguments.group)).sentences()))
        elif arguments.action == "export":
            export(store, arguments.file)
            print(language.plain(msg("Saved as {file}.", file=str(arguments.file))))
        elif arguments.action == "merge":
            print(language.plain(merge(store, arguments.files).sentence()))
        else:
            found = report(store, read_course()).of_group(arguments.group)
            if store.trouble is not None:
                raise InputError(store.trouble)
            if arguments.csv:
                sys.stdout.buffer.write(found.as_csv(language))
            else:
                _print_report(found, language)
    return 0


def _print_report(found: Report, language: Language) -> None:
    say = language.plain
    if not found.rows:
        print(say(msg("There are no pupils yet.")))
        return
    print(say(found.advice()))
    if mistakes := found.commonest(found.rows, 5):
        print(say(msg("Commonest mistakes")), *(f"  {say(it)}" for it in mistakes), sep="\n")
    for row in found.rows:
        print("\n" + " · ".join(filter(None, (say(row.pupil.label), row.pupil.group))))
        for grasp in (Grasp.STUCK, Grasp.LEARNING, Grasp.MASTERED):
            if (rules := found.having(row, grasp)).names:
                print(f"  {say(grasp.value)}: {say(rules)}")
        for sentence in (*found.commonest([row]), *([row.exam.sentence()] if row.exam else [])):
            print(f"  {say(sentence)}")
