"""Adding pupils: one by hand, or a whole list that is shown before it is added."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import chess
import pygame

from tutor.records import pupils
from tutor.records.exchange import SUFFIX
from tutor.records.pupils import LONGEST_NAME, PICTURES, Pupil
from tutor.records.roster import SUFFIXES, Roster, parse_roster, read_roster
from tutor.text import Noun, Prose, Words, msg, nmsg
from tutor.ui.canvas import Canvas
from tutor.ui.classroom.field import Field
from tutor.ui.classroom.files import Picker
from tutor.ui.classroom.portraits import COLORS, PIECES, cut, draw_portrait, parts
from tutor.ui.classroom.room import Room, RoomScreen
from tutor.ui.clipboard import clipboard_text
from tutor.ui.screen import draw_header, header_height
from tutor.ui.sheet import Group
from tutor.ui.theme import Color
from tutor.ui.widgets import PRIMARY, Button, draw_row

_PICTURE = {parts(picture): picture for picture in range(PICTURES)}
_PIECE_NAMES = [msg("{piece.The}", piece=Noun(chess.Piece.from_symbol(letter))) for letter in PIECES]
_SPREADSHEETS = (".xlsx", ".xls", ".ods", ".numbers")


def take_file(room: Room, path: Path) -> bool:
    """False for any other kind of file, which may be a lesson."""
    if path.suffix.lower() in (SUFFIX, ".sqlite3"):
        room.merge([path])
    elif path.suffix.lower() in (*SUFFIXES, *_SPREADSHEETS):
        preview(room, partial(read_roster, path))
    else:
        return False
    return True


def preview(room: Room, read: Callable[[], Roster]) -> None:
    def show(roster: Roster) -> None:
        if isinstance(room.window.screen, Lists | Preview):
            room.window.back()
        room.window.show(Preview(room, roster))

    room.fetch(read, show)


class Lists(Picker):
    title = msg("Add a list")
    suffixes = SUFFIXES

    def paste(self, text: str) -> None:
        preview(self.room, partial(parse_roster, text))

    def cards(self) -> Iterator[Group]:
        paste = Button("paste", msg("Paste"), "paste", lambda: self.paste(clipboard_text()), PRIMARY)
        yield Group(msg("Names"), [paste], [msg("Copy the names from a spreadsheet or a document, and paste them.")])
        yield from (card for _, card in self.file_cards(self._read))
        yield self.again(msg("You can also drop a CSV or text file on this window."))

    def _read(self, path: Path) -> None:
        preview(self.room, partial(read_roster, path))


class Form(RoomScreen):
    """A field at the top, and a button at the bottom that stays in view."""

    title: Words
    field: Field

    def write(self, text: str) -> None:
        self.field.write(self.window, text)

    def key(self, event: pygame.event.Event, focused: str | None) -> bool:
        return self.field.key(event, focused, self.confirm)

    def column(self, canvas: Canvas) -> pygame.Rect:
        """Draws the header, and gives the room between it and the button."""
        draw_header(canvas, self.window, self.title, self.window.back, settings=False)
        width, top = min(canvas.tx(800), canvas.width - 4 * canvas.margin), header_height(canvas) + canvas.px(6)
        height = min(canvas.height - top - canvas.row - canvas.px(30), canvas.tx(560))
        return pygame.Rect((canvas.width - width) // 2, top, width, height)

    def draw_buttons(self, canvas: Canvas, above: pygame.Rect, label: Words) -> None:
        buttons = [
            Button("cancel", msg("Cancel"), "no", self.window.back),
            Button("save", label, "yes", self.confirm, PRIMARY),
        ]
        draw_row(canvas, pygame.Rect(above.x, above.bottom + canvas.px(14), above.width, canvas.row), buttons)


class Preview(Form):
    title = msg("Add a list")

    def __init__(self, room: Room, roster: Roster) -> None:
        super().__init__(room)
        self._roster, self.field = roster, Field(msg("Class, such as 5A (optional)"), longest=20)
        self._asks = not all(entry.group for entry in roster.entries)
        self._count = nmsg("One name was found.", "{n} names were found.", len(roster.entries))

    def speech(self) -> Iterator[Words]:
        yield self._count
        yield from self._roster.warnings()
        yield from (Prose(f"{it.name}.") for it in self._roster.entries[:40])

    def write(self, text: str) -> None:
        if self._asks:
            super().write(text)

    def confirm(self) -> None:
        entries = self._roster.in_group(self.field.text)
        self.room.change(lambda: pupils.enrol(self.room.store, entries).sentences(), close=1)

    def draw(self, canvas: Canvas) -> None:
        column, gap, entries = self.column(canvas), canvas.px(12), self._roster.entries
        top = column.y
        if self._asks:
            self.field.draw(canvas, pygame.Rect(column.topleft, (column.width, canvas.row)))
            top += canvas.row + gap
        inner, line = column.width - 2 * gap, canvas.tx(28)
        heading = canvas.block(self._count, 21, inner, bold=True)
        notes = [canvas.block(it, 18, inner) for it in self._roster.warnings()]
        height = heading.height + sum(it.height for it in notes) + len(entries) * line + 3 * gap
        with self.scroller.view(canvas, pygame.Rect(0, top, canvas.width, column.bottom - top), height + 4) as y:
            canvas.card(pygame.Rect(column.x, y, column.width, height))
            y = canvas.write(heading, (column.x + gap, y + gap)).bottom
            for note in notes:
                y = canvas.write(note, (column.x + gap, y), Color.MISS).bottom
            for index, entry in enumerate(entries):
                if -line < (at := y + gap + index * line) < canvas.height:
                    words = f"{index + 1}. {' · '.join(filter(None, entry))}"
                    canvas.write(cut(canvas, words, 18, inner), (column.x + gap, at))
        self.draw_buttons(canvas, column, msg("Add"))


class Profile(Form):
    """The name and picture of a pupil; with None, of a new one."""

    def __init__(self, room: Room, pupil: Pupil | None = None) -> None:
        super().__init__(room)
        self.title = msg("Add a pupil") if pupil is None else msg("Name and picture")
        self._pupil, self.field = pupil, Field(msg("Name"), pupil.name if pupil else "", longest=LONGEST_NAME)
        everyone = (row.pupil for row in room.everyone.rows)
        self._picture = pupil.picture if pupil else pupils.Album(everyone).take(room.group or "")

    def speech(self) -> Iterator[Words]:
        yield from (self.title, msg("Type the name, and choose a piece and a colour."))

    def paste(self, text: str) -> None:
        if self._pupil is None and len(text.strip().splitlines()) > 1:
            preview(self.room, partial(parse_roster, text))
        else:
            self.write(pupils.tidy(text))

    def confirm(self) -> None:
        self.room.change(partial(self._save, self.field.text, self._picture), close=1)

    def _save(self, name: str, picture: int) -> list[Words]:
        if self._pupil is not None:
            pupils.edit(self.room.store, self._pupil.id, name, picture)
            return []
        pupils.add(self.room.store, name, picture, self.room.group or "")
        return [msg("{name} is now on the list.", name=pupils.tidy(name))]

    def _choose(self, picture: int) -> None:
        self._picture = picture

    def draw(self, canvas: Canvas) -> None:
        column, gap = self.column(canvas), canvas.px(14)
        size = min(canvas.px(88), (column.width + gap) // len(COLORS) - gap)
        draw_portrait(canvas, pygame.Rect(column.topleft, (size, size)), self._picture)
        left = column.x + size + gap
        self.field.draw(canvas, pygame.Rect(left, column.y + (size - canvas.row) // 2, column.right - left, canvas.row))
        piece, color = parts(self._picture)
        pieces = [(_PICTURE[it, color], name) for it, name in enumerate(_PIECE_NAMES)]
        colors = [(_PICTURE[piece, it], name) for it, (_, name) in enumerate(COLORS)]
        y = column.y + size + gap
        for key, title, options in (("piece", msg("Piece"), pieces), ("color", msg("Colour"), colors)):
            y = canvas.write(canvas.block(title, 21, bold=True), (column.x, y)).bottom + gap // 2
            for index, (picture, name) in enumerate(options):
                rect = pygame.Rect(column.x + index * (size + gap), y, size, size)
                option, chosen = Button(f"{key}-{index}", name, None, None), picture == self._picture
                canvas.control(option.id, rect, partial(self._choose, picture), spoken=option.spoken(chosen=chosen))
                ground = canvas.shade(option.id, Color.PAGE, Color.HOVER, Color.PRESSED)
                canvas.box(rect, Color.ACTION_GROUND if chosen else ground, 12, Color.ACTION if chosen else None)
                draw_portrait(canvas, rect.inflate(-gap, -gap), picture)
            y += size + gap
        self.draw_buttons(canvas, pygame.Rect(column.x, y, column.width, 0), msg("Save"))
