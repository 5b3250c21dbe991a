"""Reads a list of pupils as people paste it and as Portuguese and Spanish spreadsheets save it."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from tutor.failures import unreadable
from tutor.records.pupils import Entry, tidy
from tutor.text import InputError, Text, fold, msg

ROSTER_SUFFIXES = (".csv", ".txt", ".tsv")
_MOST_BYTES = 2_000_000

_GIVEN = {"nome", "nomes", "nombre", "nombres", "name", "names", "prenome", "firstname"}
_SURNAME = {"apelido", "apelidos", "sobrenome", "sobrenomes", "apellido", "apellidos", "surname", "lastname"}
_LAST = {"last", "family", "ultimo", "familia"}
_PUPIL = {word + end for word in ("aluno", "aluna", "alumno", "alumna", "estudante", "estudiante") for end in ("", "s")}
_PUPIL |= {"alumnado", "pupil", "pupils", "student", "students", "learner"}
_FULL = {"completo", "completos", "full"}
_GROUP = {"turma", "grupo", "clase", "class", "curso", "unidad", "group"}
_FILLER = {"a", "as", "o", "s", "e", "y", "and", "de", "do", "da", "del", "la", "dos", "1", "2", "1er", "first"}
_FILLER |= {"proprio", "primeiro", "primer", "segundo", "paterno", "materno", "pila", "given"}
_TITLES = {"total", "totais", "totales", "lista", "listado", "listagem", "pauta", "relacao", "relacion", "escola"}
_TITLES |= {"escuela", "colegio", "agrupamento", "professor", "professora", "profesor", "profesora", "pagina", "ano"}

_NUMBERING = re.compile(r"^(\d{1,3} ?[.)º°\u2013-]* |\d{1,3}[.)](?=[^\W\d])|[•*\u2013-] )")
_NOT_A_NAME = re.compile(r"^[\d\s.,/-]*$|^[\W_]*$|^#|\w ?:( |$)|\d[/-]\d+[/-]\d|\b20\d\d\b")
_A_CLASS = re.compile(r"\d{1,2}\W*[ºªo]?\W*(ano|eso)?\W*[a-z]", re.IGNORECASE)
_WORDS = re.compile(r"[^\W\d_][^\d@]+")

_Row = list[str]


class _Role(Enum):
    GIVEN = auto()
    SURNAME = auto()
    FULL = auto()
    PUPIL = auto()  # A whole name, unless another column has it: then it is their number.
    GROUP = auto()


class _Columns(NamedTuple):
    name: list[int]
    group: list[int]


class Roster(NamedTuple):
    entries: list[Entry]
    skipped: list[str]
    """Lines among the names that were taken for something else."""

    def in_group(self, group: str) -> list[Entry]:
        """The entries, with that class for those that have none."""
        return [entry._replace(group=entry.group or tidy(group)) for entry in self.entries]

    def warnings(self) -> list[Text]:
        lines = " · ".join(line[:40] for line in self.skipped[:5]) + (" · …" if len(self.skipped) > 5 else "")
        return [msg("Left out, because it does not look like a name: {lines}", lines=lines)] if lines else []


def read_roster(path: Path) -> Roster:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise unreadable(path, error) from None
    text = _decoded(data).replace("\x1a", "")
    if len(data) > _MOST_BYTES or re.search(r"[\0-\x08]|\A(%PDF|\{\\rtf|\s*<)", text):
        raise InputError(msg("{file} is not a list of names. Save the list as CSV or as plain text.", file=str(path)))
    try:
        return parse_roster(text)
    except InputError as error:
        raise InputError(msg("{file}: {problem}", file=str(path), problem=error.text)) from None


def parse_roster(text: str) -> Roster:
    rows = _table(re.sub(r"\A\W*sep=.*", "", text.replace("\r\n", "\n").replace("\r", "\n")))
    start = next((index for index, row in enumerate(rows) if _header(row)), None)
    if start is None and len(rows) == 1 and len(rows[0]) > 2 and all(map(_WORDS.fullmatch, rows[0])):
        rows = [[cell] for cell in rows[0]]
    columns, roster = _guessed(rows), Roster([], [])
    for row in rows[start:]:
        if header := _header(row):
            columns = header
            continue
        name, group = (_joined(row, part) for part in columns)
        surname, comma, given = _NUMBERING.sub("", name).partition(",")
        name = tidy(f"{given} {surname}" if comma and _WORDS.match(given.strip()) else surname + comma + given)
        if not _is_title(name):
            roster.entries.append(Entry(name, group))
        elif any(map(str.isalpha, "".join(row))):
            roster.skipped.append(" ".join(filter(None, row)))
    if not roster.entries:
        raise InputError(msg("No names were found. Put one name on each line, or a column headed “Name”."))
    return roster


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", errors="replace")
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    # Excel also offers CSV for MS-DOS and for the Macintosh. The right code page gives our own letters.
    readings = (data.decode(page, errors="replace") for page in ("cp1252", "cp850", "mac-roman"))
    ours = re.compile(r"[áàâãçéêíñóôõúüºª]|(?<![a-z])[ÁÂÃÇÉÊÍÑÓÔÕÚ]|[a-zA-Z]\u2019[A-Z]")
    return max(readings, key=lambda text: len(ours.findall(text)))


def _table(text: str) -> list[_Row]:
    """The rows that are not empty, split at whichever separator gives a header, or else is on most lines."""
    tables = {separator: list(_split(text, separator)) for separator in "\t;|,"}
    widths = {it: max((len(row) for row in rows if _header(row)), default=0) for it, rows in tables.items()}
    if any(widths.values()):
        return tables[max(widths, key=lambda it: widths[it])]
    for separator, rows in tables.items():
        # "Silva, Ana" is one name, but a spreadsheet puts no space after its commas.
        is_prose = separator == "," and len(rows) > 1 and all(len(row) <= 2 for row in rows) and ", " in text
        if 2 * sum(len(row) > 1 for row in rows) >= len(rows) and not is_prose:
            return rows
    return tables["\t"]


def _split(text: str, separator: str) -> Iterator[_Row]:
    try:
        rows = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # A stray quote must not swallow the names after it.
        rows = [[cell.strip(' "') for cell in line.split(separator)] for line in text.split("\n")]
    return filter(any, ([tidy(cell) for cell in row] for row in rows))


def _words(cell: str) -> list[str]:
    return re.findall(r"[a-z]+|\d+(?:er)?", fold(cell))


def _role(cell: str) -> _Role | None:
    words = set(_words(cell)) - _FILLER
    if words and words <= _GROUP and len(_words(cell)) == len(words):
        return _Role.GROUP
    if not words <= _GIVEN | _SURNAME | _LAST | _PUPIL | _FULL:
        return None
    if words & _GIVEN:
        return _Role.FULL if words & (_SURNAME | _FULL) else _Role.SURNAME if words & _LAST else _Role.GIVEN
    if words & _SURNAME:
        return _Role.SURNAME
    return _Role.PUPIL if words & _PUPIL and not any(map(str.isdigit, cell)) else None


def _header(row: _Row) -> _Columns | None:
    roles = list(map(_role, row))
    given, surnames, full, pupil, group = ([at for at, it in enumerate(roles) if it is role] for role in _Role)
    # In Brazil, where the surname is the sobrenome, the apelido is a nickname.
    surnames = [at for at in surnames if "sobrenome" in fold(row[at])] or surnames
    name = full[:1] or (given or pupil)[:1] + surnames
    return _Columns(name, group) if name else None


def _guessed(rows: list[_Row]) -> _Columns:
    """With no header: the first column of words, and the next ones too if it holds only part of each name."""
    width = max(map(len, rows), default=0)
    body = [row for row in rows if sum(map(bool, row)) > 1]
    body = body if 2 * len(body) >= len(rows) else rows
    columns = [[row[at] for row in body if at < len(row) and row[at]] for at in range(width)]

    def mostly(pattern: re.Pattern[str], cells: list[str]) -> bool:
        return 2 * sum(any(map(pattern.fullmatch, (cell, _NUMBERING.sub("", cell)))) for cell in cells) > len(body)

    wordy = [at for at, cells in enumerate(columns) if mostly(_WORDS, cells) and 2 * len(set(cells)) > len(cells)]
    name = wordy[:1] or [at for at, cells in enumerate(columns) if any(not _is_title(it) for it in cells)][:1]
    if name and sum(len(cell.split()) for cell in columns[name[0]]) < 2 * len(columns[name[0]]):
        while name[-1] + 1 in wordy and len(name) < 3:
            name.append(name[-1] + 1)
    return _Columns(name, [at for at, cells in enumerate(columns) if at not in name and mostly(_A_CLASS, cells)][:1])


def _joined(row: _Row, columns: list[int]) -> str:
    return " ".join(row[at] for at in columns if at < len(row) and row[at])


def _is_title(name: str) -> bool:
    first = "".join(_words(name)[:1])
    return bool(_NOT_A_NAME.search(name) or _A_CLASS.fullmatch(name)) or first in _TITLES | _GROUP
