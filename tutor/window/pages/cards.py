"""A page of cards: home, or the pupils to choose from."""

import pygame

from tutor.app.pages import Banner, Button, Card, Cards, Portrait
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.pages.painter import Painter
from tutor.window.widgets.buttons import button_width, draw_button, draw_segments, segments_width
from tutor.window.widgets.header import draw_header
from tutor.window.widgets.pictures import cut, draw_bar, draw_picture, draw_stars


class CardsPainter(Painter):
    page: Cards

    def write(self, text: str) -> None:
        self.jump(() if self.page.tabs else self.page.numbered(), text)

    def draw(self, canvas: Canvas) -> None:
        px, page, top = canvas.px, self.page, _draw_tabs(canvas, draw_header(canvas), self.page.tabs)
        # A page with no tabs is one of pupils, whose cards are closer and have no heading.
        gap, height, heading = (px(12), canvas.tx(80), canvas.tx(46)) if page.tabs else (px(10), canvas.tx(76), px(6))
        columns = max(1, canvas.inner // canvas.tx(270))
        stride, filters = (canvas.inner + gap) / columns, _flowed(canvas, page.filters, gap)
        rows = [-(-len(section.cards) // columns) for section in page.sections]
        tall = [canvas.tx(104), *[height] * len(page.banners)][: len(page.banners)]
        above = sum(tall) + gap * len(tall) + (filters[-1].bottom + gap - heading if filters else 0)
        total = above + sum(heading + count * (height + gap) - gap for count in rows) + gap
        with self.scroller.view(canvas, canvas.below(top), total) as y:
            for button, place in zip(page.filters, filters, strict=True):
                draw_button(canvas, place.move(0, y), button)
            for index, banner in enumerate(page.banners):
                rect = pygame.Rect(canvas.margin, y + sum(tall[:index]) + index * gap, canvas.inner, tall[index])
                _draw_banner(canvas, rect, banner, first=index == 0)
            y += above - (px(8) if page.tabs else 0)
            for section, count in zip(page.sections, rows, strict=True):
                if section.title:
                    canvas.write(canvas.block(section.title, 22, bold=True), (canvas.margin, y + px(12)))
                for index, card in enumerate(section.cards):
                    row, column = divmod(index, columns)
                    corner = canvas.margin + round(column * stride), y + heading + row * (height + gap)
                    _draw_card(canvas, pygame.Rect(corner, (round(stride) - gap, height)), card)
                y += heading + count * (height + gap) - gap


PAINTER = CardsPainter


def _draw_tabs(canvas: Canvas, free: pygame.Rect, tabs: tuple[Button, ...]) -> int:
    """In the header if they fit, else under it. Gives where the rest of the page begins."""
    if not tabs:
        return canvas.top
    width = segments_width(canvas, tabs)
    if width > free.width + canvas.px(20):
        draw_segments(canvas, ((canvas.width - width) // 2, canvas.top), tabs)
        return canvas.top + canvas.target + canvas.px(10)
    draw_segments(
        canvas, (min(max((canvas.width - width) // 2, free.x), free.right + canvas.px(12) - width), free.y), tabs
    )
    return canvas.top


def _flowed(canvas: Canvas, buttons: tuple[Button, ...], gap: int) -> list[pygame.Rect]:
    places, x, y = [], 0, canvas.px(6)
    for button in buttons:
        wide = max(canvas.tx(80), button_width(canvas, button))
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
    canvas.control(name, rect, *card.spoken)
    if not rect.colliderect(canvas.surface.get_clip()):
        return
    ground = canvas.shade(name, Color.CARD, Color.ACTION_GROUND, Color.PRESSED)
    if card.button.emphasis == "primary":
        canvas.box(rect, ground, edge=Color.ACTION)
    else:
        canvas.card(rect, ground)
    if isinstance(card.picture, Portrait):
        portrait = pygame.Rect(rect.x + px(8), rect.y + px(8), *[rect.height - 2 * px(8)] * 2)
        draw_picture(canvas, portrait, card.picture)
        block = cut(canvas, card.button.label, 20, rect.right - portrait.right - 3 * px(8), 2, bold=True)
        canvas.write(block, (portrait.right + 3 * px(8) // 2, rect.centery - block.height // 2))
        return
    picture = pygame.Rect(rect.x + px(10), rect.centery - px(30), px(60), px(60))
    draw_picture(canvas, picture, card.picture)
    x = picture.right + px(14)
    below = 0 if card.stars is None and card.share is None and not card.note else canvas.tx(24)
    title = canvas.fitted(card.button.label, 19, (rect.right - px(8) - x, rect.height - below - px(8)), bold=True)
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
