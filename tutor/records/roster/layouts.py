"""Which columns of a list hold the name and the class: by their headings, or else by what is in them."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from tutor.records.roster import cells
from tutor.records.roster.cells import NAMING, Heading, heading
from tutor.records.roster.tables import Record, split
from tutor.text import fold

_SAMPLE, _MOST_TITLES = 60, 10


class Layout(NamedTuple):
    headings: tuple[str, ...]
    """Empty if the list has none."""
    name: tuple[int, ...]
    """In the order in which they are read."""
    group: tuple[int, ...]
    lists: int = 1
    """How many stand side by side. They share out the columns."""
    is_guessed: bool = False
    """Whether no heading vouches for a column that was picked out of several."""

    def blocks(self) -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
        """The columns of name and class of each list."""

        def share(columns: tuple[int, ...], index: int) -> tuple[int, ...]:
            size, rest = divmod(len(columns), self.lists)
            return columns if rest else columns[index * size : (index + 1) * size]

        return ((share(self.name, index), share(self.group, index)) for index in range(self.lists))


class Stretch(NamedTuple):
    """Rows that have one layout."""

    layout: Layout
    rows: list[Record]
    titles: list[Record]
    """The rows before them that hold no pupil."""


def rows_of(text: str) -> list[Record]:
    """Split at whichever separator gives most headings, or else is on most lines."""
    if any(len(cells.RECIPIENT.findall(line)) > 1 and "\t" not in line for line in text.split("\n")):
        lines = enumerate(text.split("\n"), 1)
        people = ((number, it) for number, line in lines for it in cells.RECIPIENT.sub(";", line).split(";"))
        return [row._replace(number=number) for number, it in people for row in split(it.replace('"', ""), "\t")]
    tables = {separator: split(text, separator) for separator in "\t;|,"}
    headed = {
        it: max(((_known(row), len(row.cells)) for row in rows[:_SAMPLE] if _is_header(row)), default=(0, 0))
        for it, rows in tables.items()
    }
    if any(known for known, _ in headed.values()):
        return tables[max(headed, key=lambda it: headed[it])]
    for separator, rows in tables.items():
        # "Silva, Ana" is one name, but a spreadsheet puts no space after its commas.
        is_prose = separator == "," and all(len(row.cells) <= 2 for row in rows) and ", " in text
        parted = sum(len(row.cells) > 1 for row in rows)
        if (2 * parted >= len(rows) or (parted > 1 and separator != ",")) and not is_prose:
            return _stood_up(rows[0]) if len(rows) == 1 else rows
    return tables["\t"]


def _stood_up(row: Record) -> list[Record]:
    """A lone row may be a whole list."""
    filled = list(filter(None, row.cells))
    is_list = all(map(cells.is_wordy, filled)) and (len(filled) > 2 or all(" " in it for it in filled))
    return [Record(row.number, (it,)) for it in filled] if is_list else [row]


def stretches(rows: list[Record]) -> Iterator[Stretch]:
    if not (starts := _starts(rows)):
        if rows:
            yield _unheaded(rows)
        return
    titles = rows[: starts[0]]
    if _known(rows[starts[0]]) == 1 and _is_a_list(titles):
        yield _unheaded(titles)
        titles = []
    for start, end in pairwise([*starts, len(rows)]):
        headings = _under(rows[start - 1], rows[start]) if start else rows[start].cells
        yield Stretch(_headed(headings, body := rows[start + 1 : end]), body, titles)
        titles = []


def _known(row: Record) -> int:
    return sum(heading(it) is not None for it in row.cells)


def _is_header(row: Record) -> bool:
    roles = set(map(heading, row.cells))
    return not roles.isdisjoint((*NAMING, Heading.SOME_NAME))


def _starts(rows: list[Record]) -> list[int]:
    """The headers. A heading's word may also be a surname, such as Niño, or say what somebody is, such as "Student"."""
    starts: list[int] = []
    for index, row in enumerate(rows):
        if not _is_header(row):
            continue
        filled, around = sum(map(bool, row.cells)), rows[max(0, index - 1) : index] + rows[index + 1 : index + 2]
        if starts:
            is_header = 2 * _known(row) > filled or any(row.cells == rows[it].cells for it in starts)
        elif filled > 1 and not {Heading.GIVEN, Heading.FULL, Heading.SOME_NAME} & set(map(heading, row.cells)):
            roles = [at for at, it in enumerate(row.cells) if heading(it) is Heading.PUPIL]
            is_role = any(heading(it.at(at)) is Heading.PUPIL for it in around for at in roles)
            is_amid = index and all(sum(map(bool, it.cells)) == filled and not _known(it) for it in around)
            is_header = not (is_role or (is_amid and _known(row) == 1))
        else:
            is_header = True
        if is_header:
            starts.append(index)
    return starts


def _is_a_list(rows: list[Record]) -> bool:
    """Rather than the titles above one."""
    names = sum(any(map(cells.is_wordy, row.cells)) for row in rows)
    return names > 1 and 4 * names > 3 * len(rows) and not any(heading(it) for row in rows for it in row.cells)


def _under(above: Record, header: Record) -> tuple[str, ...]:
    """Its headings. A "Name" under "Guardian" is the guardian's."""
    over, headings = "", []
    for at, cell in enumerate(header.cells):
        over = above.at(at) or over
        is_adults = heading(over) is Heading.ADULT and over != above.at(0)
        headings.append(f"{over} {cell}" if is_adults and cell else cell)
    return tuple(headings) if _is_header(Record(0, tuple(headings))) else header.cells


def _columns(rows: Sequence[Record]) -> list[list[str]]:
    """The cells that are not empty, of enough rows to judge by."""
    rows = rows[:: 1 + len(rows) // _SAMPLE]
    width = max((len(row.cells) for row in rows), default=0)
    return [[row.at(at) for row in rows if row.at(at)] for at in range(width)]


def _mostly(found: Iterator[bool]) -> bool:
    answers = list(found)
    return 2 * sum(answers) > len(answers)


def _headed(headings: tuple[str, ...], rows: list[Record]) -> Layout:
    columns = _columns(rows) + [[] for _ in headings]
    filled = [at for at, it in enumerate(headings) if it]
    keys = [fold(headings[at]) for at in filled]
    period = next(it for it in range(1, len(keys) + 1) if all(key == keys[at % it] for at, key in enumerate(keys)))
    blocks = []
    for first in range(0, len(filled), period):
        if found := _name_columns(headings, block := filled[first : first + period]):
            blocks.append((found, _class_columns(headings, block, columns)))
    blocks = [it for it in blocks if len(it[0]) == len(blocks[0][0])]
    name, group = ([at for block in blocks for at in block[side]] for side in (0, 1))
    if rows and not any(cells.is_name(row.joined(name)) for row in rows):
        return _guessed(rows, headings)
    layout = Layout(headings, tuple(name), tuple(group), len(blocks) or 1)
    if not group and (alike := _class_like(columns, headings, name)):
        return layout._replace(group=alike, is_guessed=True)
    return layout


def _name_columns(headings: tuple[str, ...], among: list[int]) -> list[int]:
    def under(role: Heading) -> list[int]:
        found = (at for at in among if heading(headings[at]) is role)
        return sorted(found, key=lambda at: cells.comes_second(headings[at]))

    given, surnames = under(Heading.GIVEN), under(Heading.SURNAME)
    given = given[:1] + [at for at in given[1:] if cells.comes_second(headings[at])]
    # In Brazil, where the surname is the sobrenome, the apelido is a nickname.
    surnames = [at for at in surnames if "sobrenome" in fold(headings[at])] or surnames
    return under(Heading.FULL)[:1] or (given or under(Heading.PUPIL)[:1] or under(Heading.SOME_NAME)[:1]) + surnames


def _class_columns(headings: tuple[str, ...], among: list[int], columns: list[list[str]]) -> list[int]:
    """ "3º A" is a class by itself, and "A" is one only with its year."""
    groups, years = (
        [at for at in among if heading(headings[at]) is role and columns[at]] for role in (Heading.GROUP, Heading.YEAR)
    )
    years = [at for at in years if not _mostly(bool(re.search(r"\b(19|20)\d\d", it)) for it in columns[at])]
    whole = [at for at in groups if _mostly(len(it) > 1 and any(map(str.isdigit, it)) for it in columns[at])]
    return whole[:1] or years[:1] + groups[:1]


def _class_like(columns: list[list[str]], headings: tuple[str, ...], name: Sequence[int]) -> tuple[int, ...]:
    free = (at for at in range(len(columns)) if at not in name and not heading(Record(0, headings).at(at)))
    return tuple(at for at in free if _mostly(map(cells.is_class, columns[at])))[:1]


def _unheaded(rows: list[Record]) -> Stretch:
    """Its first full row may still be a header, in words that are not known."""
    for start, row in enumerate(rows[:_MOST_TITLES], 1):
        if layout := _under_classes(row, rows[start:]):
            return Stretch(layout, rows[start:], rows[:start])
    start = next((index for index, row in enumerate(rows) if sum(map(bool, row.cells)) > 1), len(rows))
    if len(rows) - start > max(1, start) and _stands_out(rows[start], rows[start + 1 :]):
        return Stretch(_guessed(rows[start + 1 :], rows[start].cells), rows[start + 1 :], rows[: start + 1])
    return Stretch(_guessed(rows, ()), rows, [])


def _under_classes(title: Record, rows: list[Record]) -> Layout | None:
    """Where a row names several classes, and each has its names below."""
    starts = [at for at, cell in enumerate(title.cells) if cells.classes_in((cell,))]
    if len(starts) < 2 or len(starts) != len(cells.classes_in(title.cells)):
        return None
    columns, blocks = _columns(rows) + [[] for _ in title.cells], []
    for start, end in pairwise([*starts, len(columns)]):
        wordy = [at for at in range(start, end) if any(map(cells.is_wordy, columns[at]))]
        if not wordy and any(columns[start:end]):
            return None
        blocks.append(wordy or [start])
    are_parts = all(len(it) > 1 and _mostly(" " not in cell for cell in columns[it[0]]) for it in blocks)
    name = tuple(at for it in blocks for at in it[: 2 if are_parts else 1])
    return Layout((), name, (), len(blocks)) if any(columns[at] for at in name) else None


def _stands_out(first: Record, rows: list[Record]) -> bool:
    if any(map(str.isdigit, "".join(first.cells))) or cells.classes_in(first.cells):
        return False
    columns = [column for at, column in enumerate(_columns(rows)) if first.at(at) and column]
    is_over_figures = any(all(re.search(r"\d", it) for it in column) for column in columns)
    is_shorter = " " not in "".join(first.cells) and len(rows) > 1 and all(" " in it for it in chain(*columns))
    return (
        is_over_figures or is_shorter or any(heading(it) not in (None, *NAMING) for it in first.cells if " " not in it)
    )


def _guessed(rows: list[Record], headings: tuple[str, ...]) -> Layout:
    """The first column of words, and the next ones too if it holds only part of each name."""
    body = [row for row in rows if any(map(cells.is_wordy, row.cells))] or rows
    columns = _columns(body)
    wordy = [
        at
        for at, column in enumerate(columns)
        if _mostly(map(cells.is_wordy, column))
        and 2 * len(set(column)) > len(column)
        and heading(Record(0, headings).at(at)) is None
    ]
    numbers = [at for at, column in enumerate(columns) if _mostly(it.rstrip(".").isdigit() for it in column)]
    if len(wordy) > 1 and all(at - 1 in numbers and _counts_up(body, at - 1) for at in wordy):
        return Layout(headings, tuple(wordy), (), len(wordy), is_guessed=True)
    full = [at for at in wordy if 2 * len(columns[at]) > max(map(len, columns))] or wordy
    name = full[:1] or [at for at, column in enumerate(columns) if any(map(cells.is_name, column))][:1]
    if name and _mostly(" " not in cells.as_name(it) for it in columns[name[0]]):
        while name[-1] + 1 in full and len(name) < 3:
            name.append(name[-1] + 1)
    group = _class_columns(headings, list(range(len(headings))), columns + [[] for _ in headings])
    is_guessed = sum(map(bool, columns)) > 1
    return Layout(headings, tuple(name), tuple(group) or _class_like(columns, headings, name), 1, is_guessed)


def _counts_up(rows: list[Record], column: int) -> bool:
    numbers = [int(it) for row in rows if (it := row.at(column).rstrip(".")).isdecimal()]
    return all(after == before + 1 for before, after in pairwise(numbers))
