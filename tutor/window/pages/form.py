"""A form. It has at most one field, so typing needs no focus."""

import unicodedata

import pygame

from tutor.app.intents import Submit
from tutor.app.pages import Button, Form
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.pages.painter import ARROWS, ENTER, Painter, Shell
from tutor.window.widgets.buttons import draw_row, offer
from tutor.window.widgets.header import draw_header
from tutor.window.widgets.list_body import bands
from tutor.window.widgets.pictures import draw_picture
from tutor.window.widgets.text_area import TextArea

_FIELD, _DIGIT = "field", "digit-"
_LETTERS_TO_A_ROW = 55


class FormPainter(Painter):
    page: Form

    def __init__(self, shell: Shell, page: Form) -> None:
        super().__init__(shell, page)
        self._text = page.field.text if page.field else ""
        """Up to the caret."""
        self._rest = ""
        self._area: TextArea | None = None

    def write(self, text: str) -> None:
        """A space that has pressed a button is not text."""
        is_press = text == " " and self.shell.attention.focused not in (None, _FIELD)
        if self.page.field is not None and not is_press and (text.isdecimal() or self.page.layout != "keypad"):
            self._add("".join(it if it.isprintable() else " " for it in text))
            self.shell.focus(_FIELD)
            self.shell.say(text)

    def _add(self, text: str) -> None:
        if self.page.field is not None:
            room = self.page.field.longest - len(self._rest)
            self._text = unicodedata.normalize("NFC", self._text + text).lstrip()[:room]

    def _put_caret(self, place: int) -> None:
        whole = self._text + self._rest
        self._text, self._rest = whole[: max(0, place)], whole[max(0, place) :]

    def _edit(self, area: TextArea, key: int) -> bool:
        if key == pygame.K_DELETE:
            self._rest = self._rest[1:]
        elif key in (pygame.K_LEFT, pygame.K_RIGHT):
            self._put_caret(len(self._text) + ARROWS[key][0])
        elif (place := area.place_after(key)) is not None:
            self._put_caret(place)
        else:
            return False
        return True

    def paste(self, text: str) -> None:
        if self.page.field is not None and self.page.field.takes_lists and len(text.strip().splitlines()) > 1:
            super().paste(text)
        else:
            self.write(" ".join(text.split()))

    def key(self, event: pygame.event.Event, focused: str | None) -> bool:
        if event.key == pygame.K_BACKSPACE:
            words = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT)
            self._text = self._text[: self._text.rstrip().rfind(" ") + 1] if words else self._text[:-1]
        elif focused in (None, _FIELD) and event.key in ENTER:
            self.send(Submit(self._text + self._rest))
        elif focused not in (None, _FIELD):
            return False
        else:
            return event.key == pygame.K_SPACE or (self._area is not None and self._edit(self._area, event.key))
        return True

    def use(self, name: str) -> None:
        if name == self.page.buttons[-1].id:
            self.send(Submit(self._text + self._rest))
        elif name == _FIELD:  # It brings up the on-screen keyboard, where the system has one.
            pygame.key.start_text_input()
        elif name.startswith(_DIGIT):
            self._add(name.removeprefix(_DIGIT))
        elif name == "erase":
            self._text = self._text[:-1]
        else:
            super().use(name)

    def draw(self, canvas: Canvas) -> None:
        draw_header(canvas)
        if self.page.layout == "keypad":
            self._draw_keypad(canvas)
            return
        width, top = min(canvas.tx(800), canvas.width - 4 * canvas.margin), canvas.top + canvas.px(6)
        height = min(canvas.height - top - canvas.row - canvas.px(30), canvas.tx(560))
        column = pygame.Rect((canvas.width - width) // 2, top, width, height)
        draw = {"list": self._draw_list, "portrait": self._draw_portrait, "text": self._draw_text}
        bottom = draw[self.page.layout](canvas, column)
        draw_row(canvas, pygame.Rect(column.x, bottom + canvas.px(14), width, canvas.row), self.page.buttons)

    def _draw_keypad(self, canvas: Canvas) -> None:
        gap, width, height = canvas.px(10), canvas.tx(340), max(canvas.target, canvas.px(64))
        question = canvas.fitted(self.page.heading, 26, (canvas.width - 4 * canvas.margin, canvas.tx(72)), bold=True)
        top = canvas.top + max(0, canvas.height - canvas.top - question.height - 5 * (height + gap) - gap) // 3
        y = canvas.write(question, (canvas.width // 2, top), center=True).bottom + 2 * gap
        self._draw_field(canvas, row := pygame.Rect((canvas.width - width) // 2, y, width, height))
        *digits, zero = (Button(_DIGIT + it, it) for it in "1234567890")
        keys = [*digits, self.page.buttons[0], zero, self.page.buttons[1]]
        for first in range(0, 12, 3):
            draw_row(canvas, row := row.move(0, height + gap), keys[first : first + 3], 26, even=True)

    def _draw_list(self, canvas: Canvas, column: pygame.Rect) -> int:
        page, gap, top = self.page, canvas.px(12), column.y
        if page.field is not None:
            if page.heading:  # In a card under the field, it would look like a second field.
                heading = canvas.block(page.heading, 21, column.width, bold=True)
                top, page = canvas.write(heading, column.topleft).bottom + gap, page._replace(heading="")
            self._draw_field(canvas, pygame.Rect(column.x, top, column.width, canvas.row))
            top += canvas.row + gap
        if not (body := list(bands(canvas, page, column.x + gap, column.width - 2 * gap))):
            return top
        height = sum(it for it, _ in body) + 2 * gap
        with self.scroller.view(canvas, pygame.Rect(0, top, canvas.width, column.bottom - top), height + 4) as y:
            canvas.card(pygame.Rect(column.x, y, column.width, height))
            for tall, draw in body:
                draw(y + gap)
                y += tall
        return column.bottom

    def _draw_text(self, canvas: Canvas, column: pygame.Rect) -> int:
        assert self.page.field is not None
        page, gap = self.page, canvas.px(12)
        top = canvas.write(canvas.block(page.heading, 24, column.width, bold=True), column.topleft).bottom + gap
        notes = [canvas.block(it, 18, column.width) for it in page.lines]
        room = column.bottom - top - sum(it.height + gap for it in notes)
        rows = self.page.field.longest // _LETTERS_TO_A_ROW + 1
        rect = pygame.Rect(column.x, top, column.width, max(canvas.row, min(room, TextArea.height(canvas, rows))))
        self._area = area = TextArea(canvas, rect, self._text + self._rest, len(self._text))
        area.draw(_FIELD, self.page.field.label, lambda point: self._put_caret(area.place_at(point)))
        y = rect.bottom
        for note in notes:
            y = canvas.write(note, (column.x, y + gap), Color.QUIET).bottom
        return y

    def _draw_portrait(self, canvas: Canvas, column: pygame.Rect) -> int:
        page, gap = self.page, canvas.px(14)
        size = min(canvas.px(88), (column.width + gap) // max(len(it.cards) for it in page.pickers) - gap)
        draw_picture(canvas, pygame.Rect(column.topleft, (size, size)), page.portrait or ())
        left, y = column.x + size + gap, column.y + size + gap
        self._draw_field(
            canvas, pygame.Rect(left, column.y + (size - canvas.row) // 2, column.right - left, canvas.row)
        )
        for title, cards, _ in page.pickers:
            y = canvas.write(canvas.block(title, 21, bold=True), (column.x, y)).bottom + gap // 2
            for index, card in enumerate(cards):
                rect, chosen = (
                    pygame.Rect(column.x + index * (size + gap), y, size, size),
                    card.button.emphasis == "chosen",
                )
                offer(canvas, rect, card.button)
                ground = canvas.shade(card.button.id, Color.PAGE, Color.HOVER, Color.PRESSED)
                canvas.box(rect, Color.ACTION_GROUND if chosen else ground, 12, Color.ACTION if chosen else None)
                draw_picture(canvas, rect.inflate(-gap, -gap), card.picture)
            y += size + gap
        return y

    def _draw_field(self, canvas: Canvas, rect: pygame.Rect) -> None:
        label = self.page.field.label if self.page.field else ""
        canvas.control(_FIELD, rect, label, self._text)
        canvas.box(rect, Color.CARD, 12, Color.ACTION)
        pad, shown = canvas.px(16), self._text
        while (block := canvas.block(shown, 24)).width > rect.width - 3 * pad:
            shown = shown[1:]
        if shown:
            canvas.write(block, (rect.x + pad, rect.centery - block.height // 2))
        else:
            hint = canvas.block(label, 24)
            canvas.write(hint, (rect.x + pad + canvas.px(6), rect.centery - hint.height // 2), Color.QUIET)
        x = rect.x + pad + block.width + (canvas.tx(7) if shown.endswith(" ") else 0)
        canvas.box(pygame.Rect(x, rect.y + rect.height // 5, canvas.px(2), rect.height * 3 // 5), Color.ACTION, 0)


PAINTER = FormPainter
