"""A list as it has been read: who is in it, who is left out and why, and what was only a guess."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from tutor.records.pupils import Entry, class_key, tidy
from tutor.records.recognition import Recognition, Register
from tutor.records.roster import cells
from tutor.records.roster.cells import Heading, heading
from tutor.records.roster.layouts import Layout, Stretch
from tutor.records.roster.tables import Record, Worksheet
from tutor.records.store import Store
from tutor.text import Text, fold, msg

_NO_NAME = msg("Left out, because it does not look like a name")
_ABOVE = msg("Left out, because it comes before the list")
_GONE = msg("Left out, because the list says that they have left")
_HIDDEN = msg("Left out, because the sheet is hidden")
_OTHER_SHEET = msg("Left out, because the sheet does not look like a list of pupils")
_REPEATED = msg("Left out, because an earlier sheet has them")
_UNNAMED_SHEET = re.compile(r"(sheet|folha|hoja|planilha|plan|full|pagina|tabela|tabla)\W*\d*")


class Listing(NamedTuple):
    """A name in a list, or what stands in the place of one."""

    entry: Entry
    number: int
    """Of its row."""
    left_out: Text | None = None
    """Why it is not taken for a pupil."""
    is_titled: bool = False
    """Whether its class comes from a title or a sheet's name, and not from a column."""


class Roster:
    def __init__(
        self, sheets: Sequence[tuple[Worksheet, Sequence[Stretch]]], released: Sequence[tuple[int, Entry]] = ()
    ) -> None:
        """``released`` is what the first release read in it, by line."""
        self._sheets, self._released = sheets, released

    @cached_property
    def listings(self) -> list[Listing]:
        by_sheet = [(sheet, parts, list(_listings(parts))) for sheet, parts in self._sheets]
        has_headings = any(it.layout.headings for sheet, parts, _ in by_sheet if not sheet.is_hidden for it in parts)
        seen, kept = set[str](), []
        for sheet, parts, found in by_sheet:
            names = [fold(it.entry.name) for it in found if not it.left_out]
            is_class = bool(cells.classes_in((sheet.title,)) or any(it.entry.group for it in found))
            why = None
            if sheet.is_hidden:
                why = _HIDDEN
            elif has_headings and not is_class and not any(it.layout.headings for it in parts):
                why = _OTHER_SHEET
            elif not is_class and 2 * sum(it in seen for it in names) > len(names):
                why = _REPEATED
            else:
                seen.update(names)
            kept.append((sheet.title, [it._replace(left_out=why) if why else it for it in found]))
        are_several = sum(any(not it.left_out for it in found) for _, found in kept) > 1
        return list(_once([_titled(found, _class_of(title, are_several)) for title, found in kept]))

    @property
    def entries(self) -> list[Entry]:
        return [it.entry for it in self.listings if not it.left_out]

    @cached_property
    def layouts(self) -> dict[Layout, list[Record]]:
        """Each with its rows."""
        found: dict[Layout, list[Record]] = defaultdict(list)
        for part in (it for sheet, parts in self._sheets if not sheet.is_hidden for it in parts if it.rows):
            found[part.layout] += part.rows
        return found

    def with_layout(self, old: Layout, new: Layout) -> "Roster":
        sheets = [
            (sheet, [it._replace(layout=new) if it.layout == old else it for it in parts])
            for sheet, parts in self._sheets
        ]
        return Roster(sheets, self._released)

    @property
    def lone_title(self) -> str:
        """The class, if it comes only from one title. The teacher's own word then outranks it."""
        pupils = [it for it in self.listings if not it.left_out]
        groups = {it.entry.group for it in pupils}
        return groups.pop() if len(groups) == 1 and all(it.is_titled for it in pupils) else ""

    def recognised(self, store: Store, group: str, also: Iterable[int] = ()) -> dict[int, Recognition]:
        """By the index of their listing: the pupils, and ``also`` those that would be left out.

        ``group`` is the class of those who have none. The whole list is looked at, whoever is to be added.
        """
        group, lone = tidy(group), self.lone_title
        order = dict.fromkeys([*(index for index, it in enumerate(self.listings) if not it.left_out), *sorted(also)])
        entries = (self.listings[it].entry for it in order)
        classed = [it._replace(group=group) if group and it.group in ("", lone) else it for it in entries]
        places: dict[int | None, int] = {index: place for place, index in enumerate(order)}
        released = [(places.get(index), entry) for index, entry in self._released_listings()]
        return dict(zip(order, Register(store).recognise(classed, released, group), strict=True))

    def _released_listings(self) -> list[tuple[int | None, Entry]]:
        """What the first release read, each with the index of the listing that it stood for."""
        by_row = defaultdict(list)
        for index, it in enumerate(self.listings):
            by_row[it.number].append(index)
        found: list[tuple[int | None, Entry]] = []
        for number, entry in self._released:
            words, free = set(fold(entry.name).split("-")), by_row[number]
            shared = {it: len(words.intersection(fold(self.listings[it].entry.name).split("-"))) for it in free}
            found.append((best := max(shared, key=lambda it: shared[it], default=None), entry))
            by_row[number] = [it for it in free if it != best]
        return found

    def tables(self) -> list[Layout]:
        """The layouts that leave a choice of column."""
        return [it for it in self.layouts if len(self.filled(it)) > 1]

    def filled(self, layout: Layout) -> list[int]:
        """The columns that have something in them."""
        return sorted({at for row in self.layouts[layout] for at, cell in enumerate(row.cells) if cell})

    def label(self, layout: Layout, column: int) -> str:
        """A column's heading, or else the first thing in it."""
        rows = self.layouts[layout]
        pupils = (it for it in rows if any(map(cells.is_wordy, it.cells)))
        return next((row.at(column) for row in chain([Record(0, layout.headings)], pupils, rows) if row.at(column)), "")

    def columns(self, layout: Layout) -> list[Text]:
        """Which were taken, in words."""
        name, group = (
            " · ".join(" + ".join(f"{at + 1} ({self.label(layout, at)})" for at in it) for it in dict.fromkeys(side))
            for side in zip(*layout.blocks(), strict=True)
        )
        told = [msg("Column for the name: {columns}", columns=name)] if name else []
        return [*told, msg("Column for the class: {columns}", columns=group)] if group else told

    def doubts(self) -> Iterator[Text]:
        pupils = [it for it in self.listings if not it.left_out]
        if any(it.is_guessed for it in self.layouts):
            yield msg("The list's headings do not say which columns to take, so they are a guess.")
        if titled := dict.fromkeys(it.entry.group for it in pupils if it.is_titled):
            yield msg("The class was taken from a title or a sheet's name: {classes}", classes=" · ".join(titled))
        if any(it.entry.group for it in pupils) and (bare := [it.entry.name for it in pupils if not it.entry.group]):
            yield msg("The list gives no class for: {names}", names=_some(bare))
        counts = Counter((fold(entry.name), class_key(entry.group)) for entry, *_ in pupils)
        if twice := [entry.name for entry, *_ in pupils if counts[fold(entry.name), class_key(entry.group)] > 1]:
            yield msg("Listed more than once, and taken for different pupils: {names}", names=_some(twice))
        if spoilt := [
            f"{it.entry.name} ({it.number})" for it in pupils if re.search("\ufffd|Ã[¡-º]|\\w\\?", it.entry.name)
        ]:
            yield msg("Some letters are spoilt in the list, in these names and lines: {names}", names=_some(spoilt))


def _some(names: Sequence[str]) -> str:
    names = list(dict.fromkeys(names))
    return " · ".join([*names[:8], "…"] if len(names) > 8 else names)


def _class_of(title: str, is_one_of_several: bool) -> str:
    """A sheet that is called after nothing in particular gives none."""
    if named := cells.classes_in((title,)):
        return named[0]
    return tidy(title) if is_one_of_several and not _UNNAMED_SHEET.fullmatch(fold(title)) else ""


def _titled(found: list[Listing], group: str) -> list[Listing]:
    if not group or any(it.entry.group for it in found):
        return found
    return [it._replace(entry=it.entry._replace(group=group), is_titled=True) for it in found]


def _once(sheets: list[list[Listing]]) -> Iterator[Listing]:
    """A workbook may have the whole school on one sheet, and then each class on its own."""
    seen = set[tuple[str, str]]()
    for found in sheets:
        keys = [(fold(it.entry.name), class_key(it.entry.group)) for it in found]
        for it, key in zip(found, keys, strict=True):
            yield it._replace(left_out=it.left_out or _REPEATED) if key[1] and key in seen else it
        seen.update(key for it, key in zip(found, keys, strict=True) if not it.left_out)


def _listings(parts: Sequence[Stretch]) -> Iterator[Listing]:
    announced: list[str] = []
    for layout, rows, titles in parts:
        for row in titles:
            announced = cells.classes_in(row.cells) or announced
            yield from _no_pupil(row, _ABOVE)
        blocks, above = list(layout.blocks()), _merged(layout, rows)
        if layout.lists > 1 and layout.headings and not any(map(heading, layout.headings)):
            announced = [Record(0, layout.headings).joined(name) for name, _ in blocks]
        addresses = [at for at in range(len(layout.headings)) if 3 * sum("@" in it.at(at) for it in rows) >= len(rows)]
        lists: list[list[Listing]] = [[] for _ in blocks]
        for row in rows:
            if not any(cells.is_name(row.joined(name)) for name, _ in blocks):
                announced = cells.classes_in(row.cells) or announced
                lists[0] += _no_pupil(row, _NO_NAME)
                continue
            titled = announced * len(blocks) if len(announced) == 1 else announced
            for index, (name, group) in enumerate(blocks):
                whole, beside = cells.parted(cells.as_name(row.joined(name)))
                given = row.joined(group) or above.get(row.number, "") or beside
                title = titled[index] if not given and not group and len(titled) == len(blocks) else ""
                if any(map(str.isalpha, row.joined(name))) or layout.lists == 1:
                    why = _why_not(layout, row, name, addresses)
                    entry = Entry(whole or row.joined(name), tidy(given or title))
                    lists[index].append(Listing(entry, row.number, why, bool(title)))
        yield from chain(*lists)


def _no_pupil(row: Record, why: Text) -> Iterator[Listing]:
    """A row that only names the class has been put to use."""
    filled = list(filter(None, row.cells))
    if any(map(str.isalpha, text := " ".join(filled))) and len(cells.classes_in(row.cells)) != len(filled):
        yield Listing(Entry(tidy(text)), row.number, why)


def _why_not(layout: Layout, row: Record, name: tuple[int, ...], addresses: list[int]) -> Text | None:
    # A gradebook's own rows have half a name, and no address.
    is_half = len(name) > 1 and sum(bool(row.at(at)) for at in name) == 1
    if not cells.is_name(row.joined(name)) or (is_half and addresses and not row.joined(addresses)):
        return _NO_NAME
    start = min(name) if layout.lists > 1 else 0
    end = min((at for at in layout.name if at > max(name)), default=len(row.cells)) if layout.lists > 1 else None
    roles = (
        (at, heading(Record(0, layout.headings).at(at))) for at in range(len(row.cells))[start:end] if at not in name
    )
    return _GONE if any(role is not Heading.ADULT and cells.says_gone(row.at(at), role) for at, role in roles) else None


def _merged(layout: Layout, rows: list[Record]) -> dict[int, str]:
    """The class of each row, where it is written only once: cells that are merged are empty but for the first."""
    written = [it for row in rows if (it := row.joined(layout.group))]
    if layout.lists > 1 or not rows or not rows[0].joined(layout.group):
        return {}
    if len(set(written)) < len(written) or 2 * len(written) > len(rows):
        return {}
    group = ""
    return {row.number: (group := row.joined(layout.group) or group) for row in rows}
