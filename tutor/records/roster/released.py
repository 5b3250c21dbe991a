"""What the first release made of a list, mistakes and all, since its pupils' ids were made from that.

It serves only to know those pupils again, and so must never be improved.
"""

import re
from enum import Enum, auto
from typing import NamedTuple

from tutor.records.pupils import Entry, tidy
from tutor.records.roster.tables import Record, split
from tutor.text import fold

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

_Row = tuple[str, ...]


class _Role(Enum):
    GIVEN = auto()
    SURNAME = auto()
    FULL = auto()
    PUPIL = auto()  # A whole name, unless another column has it: then it is their number.
    GROUP = auto()


class _Columns(NamedTuple):
    name: list[int]
    group: list[int]


def as_released(text: str) -> list[tuple[int, Entry]]:
    """Each with the number of its line."""
    rows = _table(text)
    start = next((index for index, row in enumerate(rows) if _header(row.cells)), None)
    if start is None and len(rows) == 1 and len(rows[0].cells) > 2 and all(map(_WORDS.fullmatch, rows[0].cells)):
        rows = [Record(rows[0].number, (cell,)) for cell in rows[0].cells]
    columns, entries = _guessed([row.cells for row in rows]), []
    for number, row in rows[start:]:
        if header := _header(row):
            columns = header
            continue
        name, group = (_joined(row, part) for part in columns)
        surname, comma, given = _NUMBERING.sub("", name).partition(",")
        name = tidy(f"{given} {surname}" if comma and _WORDS.match(given.strip()) else surname + comma + given)
        if not _is_title(name):
            entries.append((number, Entry(name, group)))
    return entries


def _table(text: str) -> list[Record]:
    """The rows that are not empty, split at whichever separator gives a header, or else is on most lines."""
    tables = {separator: split(text, separator) for separator in "\t;|,"}
    widths = {it: max((len(row) for _, row in rows if _header(row)), default=0) for it, rows in tables.items()}
    if any(widths.values()):
        return tables[max(widths, key=lambda it: widths[it])]
    for separator, rows in tables.items():
        # "Silva, Ana" is one name, but a spreadsheet puts no space after its commas.
        is_prose = separator == "," and len(rows) > 1 and all(len(row) <= 2 for _, row in rows) and ", " in text
        if 2 * sum(len(row) > 1 for _, row in rows) >= len(rows) and not is_prose:
            return rows
    return tables["\t"]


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
