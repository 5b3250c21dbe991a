"""The sheets of an .xlsx, .xls or .ods file."""

import io
from pathlib import Path

from tutor.records.roster.tables import Worksheet, as_rows
from tutor.text import InputError, msg

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MOST_CELLS = 2_000_000


def worksheets(data: bytes, path: Path) -> list[Worksheet]:
    import python_calamine as calamine  # A browser fetches it for the first workbook.

    try:
        try:
            book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        except calamine.CalamineError:  # Only by its suffix does the library tell a password from damage.
            book = calamine.CalamineWorkbook.from_path(path)
        with book:
            sheets = [
                (book.get_sheet_by_name(it.name, load_merged_cells=False), it.visible)
                for it in book.sheets_metadata
                if it.typ == calamine.SheetTypeEnum.WorkSheet
            ]
    except calamine.PasswordError:
        why = msg("{file} has a password. Save a copy without it, or paste the names.", file=str(path))
        raise InputError(why) from None
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # Some damage makes the library panic, which is no `Exception`.
        if "limit exceeded" in str(error):
            raise too_large(path) from None
        why = msg("{file} is damaged, or is not a spreadsheet. Save it again, or paste the names.", file=str(path))
        raise InputError(why) from None
    if sum(sheet.height * sheet.width for sheet, _ in sheets) > _MOST_CELLS:
        raise too_large(path)
    return [
        Worksheet(
            as_rows(enumerate((map(_text, row) for row in sheet.to_python()), (sheet.start or (0, 0))[0] + 1)),
            sheet.name,
            visible != calamine.SheetVisibleEnum.Visible,
        )
        for sheet, visible in sheets
    ]


def too_large(path: Path) -> InputError:
    return InputError(msg("{file} is too large for a list of pupils. Copy the names and paste them.", file=str(path)))


def _text(cell: object) -> str:
    """A workbook has no whole numbers, so year 5 comes as 5.0."""
    return str(int(cell) if isinstance(cell, bool) or (isinstance(cell, float) and cell.is_integer()) else cell)
