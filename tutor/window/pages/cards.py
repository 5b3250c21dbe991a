"""A page of cards: home, or the pupils to choose from."""

import pygame

from tutor.app.frames import Cue, Signal
from tutor.app.pages import Banner, Button, Card, Cards, Portrait, Section
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.pages.painter import Painter
from tutor.window.widgets.buttons import button_width, draw_button
from tutor.window.widgets.header import draw_tabbed_header
from tutor.window.widgets.pictures import cut, draw_bar, draw_picture, draw_stars

_CROWDED = ((230, 58), (195, 54))
"""Smaller widths and heights for pupils' cards."""


class CardsPainter(Painter):
    page: Cards

    def write(self, text: str) -> None:
        self.jump(() if self.page.tabs else self.page.numbered(), text)

    def follow(self, cue: Cue) -> None:
        super().follow(cue)
        if cue is Signal.CELEBRATE:  # New trophies lead the page.
            self.scroller.offset = 0

    def draw(self, canvas: Canvas) -> None:
        px, page, top = canvas.px, self.page, draw_tabbed_header(canvas, self.page.tabs)
        # A page with no headings is one of pupils, whose cards are closer.
        is_titled = bool(page.tabs) or any(section.title for section in page.sections)
        gap, height = (px(12), canvas.tx(80)) if is_titled else (px(10), canvas.tx(76))
        filters = _flowed(canvas, page.filters, gap)
        tall = [canvas.tx(104), *[height] * len(page.banners)][: len(page.banners)]
        under = filters[-1].bottom + gap - px(6) * (not tall) if filters else 0
        above = under + sum(tall) + gap * len(tall)
        # Pupils' cards shrink, so that two classes find their names without scrolling.
        sizes = [(270, height, gap)] + [(it, canvas.tx(high), px(6)) for it, high in _CROWDED if not is_titled]
        for size in sizes:
            shelves = [_Shelf(canvas, section, *size) for section in page.sections]
            if (total := above + sum(shelf.height for shelf in shelves) + gap) <= canvas.height - top:
                break
        with self.scroller.view(canvas, canvas.below(top), total) as y:
            for button, place in zip(page.filters, filters, strict=True):
                draw_button(canvas, place.move(0, y), button)
            for index, banner in enumerate(page.banners):
                rect = pygame.Rect(
                    canvas.margin, y + under + sum(tall[:index]) + index * gap, canvas.inner, tall[index]
                )
                _draw_banner(canvas, rect, banner, first=index == 0)
            y += above - (px(8) if page.tabs else 0)
            for shelf in shelves:
                shelf.draw(y)
                y += shelf.height


PAINTER = CardsPainter


class _Shelf:
    """A section, laid out."""

    def __init__(self, canvas: Canvas, section: Section, narrowest: int, card_height: int, gap: int) -> None:
        self._canvas, self._section, self._gap = canvas, section, gap
        cards = section.cards
        self._posters = None
        if cards and cards[0].key:
            from tutor.window.pages.posters import Posters  # Not needed to start.

            self._posters = Posters(canvas, cards, gap)
        self._columns = self._posters.columns if self._posters else max(1, canvas.inner // canvas.tx(narrowest))
        self._card_height = self._posters.height if self._posters else card_height
        self._indent = canvas.px(56) if section.guide else 0
        self._title = canvas.block(section.title, 22, canvas.inner - self._indent, bold=True)
        text = max(self._title.height + canvas.tx(18), canvas.px(68) if section.guide else 0)
        self._heading = text if section.title else canvas.px(6)
        self.height = self._heading + -(-len(cards) // self._columns) * (self._card_height + gap) - gap

    def draw(self, y: int) -> None:
        canvas, section, gap = self._canvas, self._section, self._gap
        middle = y + self._heading // 2 + canvas.px(3)
        if section.guide:
            guide = art.figure(section.guide, canvas.px(52))
            canvas.centered(guide, (canvas.margin + canvas.px(24), middle))
        if section.title:
            canvas.write(self._title, (canvas.margin + self._indent, middle - self._title.height // 2))
        stride = (canvas.inner + gap) / self._columns
        for index, card in enumerate(section.cards):
            row, column = divmod(index, self._columns)
            corner = canvas.margin + round(column * stride), y + self._heading + row * (self._card_height + gap)
            rect = pygame.Rect(corner, (round(stride) - gap, self._card_height))
            canvas.control(card.button.id, rect, *card.spoken)
            if not rect.colliderect(canvas.clip):
                continue
            if self._posters is not None:
                self._posters.draw(rect, card)
            else:
                _draw_card(canvas, rect, card)


def _flowed(canvas: Canvas, buttons: tuple[Button, ...], gap: int) -> list[pygame.Rect]:
    places, x, y = [], 0, canvas.px(6)
    for button in buttons:
        wide = min(canvas.inner, max(canvas.tx(80), button_width(canvas, button)))
        if x and x + wide > canvas.inner:
            x, y = 0, y + canvas.target + gap
        places.append(pygame.Rect(canvas.margin + x, y, wide, canvas.target))
        x += wide + gap
    return places


def _draw_banner(canvas: Canvas, rect: pygame.Rect, banner: Banner, *, first: bool) -> None:
    px = canvas.px
    ground, ink = (Color.BANNER, Color.ON_BANNER) if first else (Color.ACTION_GROUND, Color.TEXT)
    canvas.box(rect, ground, 18)
    picture = pygame.Rect(0, 0, *[px(72 if first else 56)] * 2)
    picture.center = rect.x + px(56), rect.centery
    draw_picture(canvas, picture, banner.picture)
    place = pygame.Rect(
        0, 0, button_width(canvas, banner.button, 22) + px(40 / canvas.text_scale**3), max(px(56), canvas.target)
    )
    place.midright = rect.right - px(24), rect.centery
    draw_button(canvas, place, banner.button, 22, banner.line)
    x = rect.x + px(112)
    room = place.x - px(12) - x
    lead = canvas.fitted(banner.lead, 19 if first else 17, (room, canvas.tx(30)))
    line = canvas.fitted(banner.line, 32 if first else 24, (room, canvas.tx(44)), bold=True)
    y = canvas.write(lead, (x, rect.centery - (lead.height + line.height) // 2), ink).bottom
    canvas.write(line, (x, y), ink)


def _draw_card(canvas: Canvas, rect: pygame.Rect, card: Card) -> None:
    px, name = canvas.px, card.button.id
    ground = canvas.shade(name, Color.CARD, Color.ACTION_GROUND, Color.PRESSED)
    if card.button.emphasis == "primary":
        canvas.box(rect, ground, edge=Color.ACTION)
    elif card.button.emphasis == "gold":
        canvas.box(rect, canvas.shade(name, Color.MISS_GROUND, Color.CARD, Color.PRESSED), edge=Color.STAR)
    else:
        canvas.card(rect, ground)
    if isinstance(card.picture, Portrait):
        _draw_pupil(canvas, rect, card)
        return
    picture = pygame.Rect(rect.x + px(10), rect.centery - px(30), px(60), px(60))
    if card.button.emphasis == "gold":
        from tutor.window.pages.path.shelf import draw_trophy  # Not needed to start.

        picture.inflate_ip(px(10), px(10))
        draw_trophy(canvas, picture, card.picture, is_won=True)
    elif card.figure is None:
        draw_picture(canvas, picture, card.picture)
    else:
        canvas.centered(art.figure(card.figure, picture.height), picture.center)
    x = picture.right + px(14)
    below = 0 if card.stars is None and card.share is None and not card.note else canvas.tx(24)
    title = canvas.fitted(card.button.label, 19, (rect.right - px(14) - x, rect.height - below - px(8)), bold=True)
    y = canvas.write(title, (x, rect.centery - (title.height + below) // 2)).bottom + px(2)
    if card.stars is not None:
        draw_stars(canvas, (x, y), px(22), card.stars)
    if card.share is not None:
        draw_bar(canvas, pygame.Rect(x, y + canvas.tx(11) - px(5), px(100), px(10)), card.share)
        x += px(110)
    if card.button.emphasis == "known":
        canvas.icon("yes", (x + px(10), y + canvas.tx(11)), px(20), Color.ACTION)
        x += px(26)
    if card.note:
        canvas.write(canvas.fitted(card.note, 16, (rect.right - px(6) - x, canvas.tx(24))), (x, y), Color.QUIET)


def _draw_pupil(canvas: Canvas, rect: pygame.Rect, card: Card) -> None:
    pad, size = (canvas.px(8), 20) if rect.height >= canvas.tx(70) else (canvas.px(6), 16)
    portrait = pygame.Rect(rect.x + pad, rect.y + pad, *[rect.height - 2 * pad] * 2)
    draw_picture(canvas, portrait, card.picture)
    x, room = portrait.right + 3 * pad // 2, rect.right - portrait.right - 3 * pad
    name = cut(canvas, card.button.label, size, room, 1 if card.note else 2, bold=True)
    note = cut(canvas, card.note, 15, room)
    y = canvas.write(name, (x, rect.centery - (name.height + note.height) // 2)).bottom
    if card.note:
        canvas.write(note, (x, y), Color.QUIET)
