"""Reads a list of pupils as people paste it, and as schools' spreadsheets and systems save it."""

import re
from pathlib import Path

from tutor.failures import unreadable
from tutor.records.roster.cells import is_name
from tutor.records.roster.layouts import rows_of, stretches
from tutor.records.roster.reading import Roster
from tutor.records.roster.released import as_released
from tutor.records.roster.tables import Worksheet, decoded, marked_up, plain_lines
from tutor.records.roster.workbooks import SIGNATURES, too_large, worksheets
from tutor.text import InputError, msg

__all__ = ["ROSTER_SUFFIXES", "Roster", "is_workbook", "parse_roster", "read_roster"]

ROSTER_SUFFIXES = (".csv", ".txt", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
_MOST_TEXT, _MOST_BYTES = 2_000_000, 30_000_000
_NO_NAMES = msg("No names were found. Put one name on each line, or a column headed “Name”.")


def is_workbook(path: Path) -> bool:
    return _bytes(path, 4) in SIGNATURES


def read_roster(path: Path) -> Roster:
    """By what is in the file, whatever it is called."""
    data = _bytes(path, _MOST_BYTES + 1)
    if len(data) > (_MOST_BYTES if data.startswith(SIGNATURES) else _MOST_TEXT):
        raise too_large(path)
    if data.startswith(SIGNATURES):
        roster = _of_sheets(worksheets(data, path))
    elif re.match(r"\s*<", text := plain_lines(decoded(data))) and (rows := marked_up(text)):
        roster = _of_sheets([Worksheet(rows)])
    elif re.search(r"[\0-\x08]|\A(%PDF|\{\\rtf|\s*<)", text):
        why = msg("{file} is not a list of names. Save the list as a spreadsheet, or paste the names.", file=str(path))
        raise InputError(why)
    else:
        roster = _of_text(text, plain_lines(decoded(data, by_line=False)))
    if not _has_names(roster):
        raise InputError(msg("{file}: {problem}", file=str(path), problem=_NO_NAMES))
    return roster


def parse_roster(text: str) -> Roster:
    if not _has_names(roster := _of_text(text := plain_lines(text), text)):
        raise InputError(_NO_NAMES)
    return roster


def _bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise unreadable(path, error) from None


def _of_sheets(sheets: list[Worksheet]) -> Roster:
    return Roster([(it, list(stretches(it.rows))) for it in sheets])


def _of_text(text: str, as_first_decoded: str) -> Roster:
    sheet = Worksheet(rows_of(text))
    return Roster([(sheet, list(stretches(sheet.rows)))], as_released(as_first_decoded))


def _has_names(roster: Roster) -> bool:
    """Those that are left out count if they are names, so that the teacher can see why."""
    return any(is_name(it.entry.name) for it in roster.listings) or bool(roster.entries)
