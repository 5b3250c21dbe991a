"""``tutor class``: rosters, reports and class files."""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from tutor.cli.adding import add_list
from tutor.cli.report import run_report
from tutor.failures import unwritable
from tutor.language.language import Language
from tutor.records.exchange import DamagedError, export, merge
from tutor.records.folder import SharedFolder, refuse_if_one_level_up
from tutor.records.pupils import pupils
from tutor.records.roster import read_roster
from tutor.records.store import Store
from tutor.records.tryouts import set_aside, tryouts
from tutor.text import InputError, msg


def run_class(arguments: argparse.Namespace, language: Language, folder: Path) -> int:
    roster = read_roster(arguments.file) if arguments.action == "add" else None
    with closing(Store(folder)) as store:
        try:
            if store.trouble is not None:
                raise InputError(store.trouble)
            if roster is not None:
                add_list(store, roster, arguments, language)
            elif arguments.action == "export":
                _export(store, arguments.file, language)
            elif arguments.action == "merge":
                _merge(store, arguments, language)
            elif arguments.action == "sync":
                _sync(store, arguments.folder, language)
            else:
                run_report(store, arguments, language)
        finally:
            if store.repair is not None:
                print(language.plain(store.repair), file=sys.stderr)
    return 0


def _export(store: Store, path: Path, language: Language) -> None:
    try:
        export(store, path)
    except DamagedError as error:
        raise InputError(msg("{problem} Save the class under another name.", problem=error.text)) from None
    print(language.plain(msg("Saved as {file}.", file=str(path))))


def _merge(store: Store, arguments: argparse.Namespace, language: Language) -> None:
    try:
        merged = merge(store, arguments.files, rescue=arguments.rescue)
    except DamagedError as error:
        raise InputError(msg("{problem} To take what is sound in it, add --rescue.", problem=error.text)) from None
    for remark in merged.remarks:
        print(language.plain(remark), file=sys.stderr)
    print(language.plain(merged.sentence()))


def _sync(store: Store, path: Path, language: Language) -> None:
    if not path.exists() and path.parent.is_dir():
        try:
            path.mkdir()
        except OSError as error:
            raise unwritable(path, error) from None
        print(language.plain(msg("There was no folder {folder}, so it was made.", folder=str(path))), file=sys.stderr)
    refuse_if_one_level_up(path)
    folder = SharedFolder(store, path)
    merged = folder.take_in()
    for remark in merged.remarks:
        print(language.plain(remark), file=sys.stderr)
    print(language.plain(merged.sentence()))
    if any(it.name for it in pupils(store)):
        set_aside(store)
    folder.give(thorough=True)
    print(language.plain(msg("This computer's work is saved in {folder}.", folder=str(path))))
    if tryouts(store) or not all(it.name for it in pupils(store)):
        print(language.plain(msg("The work of someone with no name stays on this computer.")), file=sys.stderr)
