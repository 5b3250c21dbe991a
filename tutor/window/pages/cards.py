"""A page of cards: home, or the pupils to choose from."""

import cmath
from collections.abc import Sequence
from functools import lru_cache

import pygame

from tutor.app.frames import Cue, Signal
from tutor.app.pages import Banner, Button, Card, Cards, Portrait, Section, Thumbnail
from tutor.resources import ASSETS
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.drawing.typeset import Block
from tutor.window.pages.painter import Painter
from tutor.window.widgets.buttons import STYLES, button_width, draw_button, draw_key
from tutor.window.widgets.header import draw_tabbed_header
from tutor.window.widgets.pictures import cut, draw_bar, draw_picture, draw_stars

_PAD, _FIGURE, _BOARD = 14, 124, 176
_NARROWEST_UPRIGHT, _NARROWEST_BESIDE = 210, 385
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


def warm(canvas: Canvas) -> None:
    """Renders the opponents ahead of the page of games, whose first frame they would hold up."""
    for file in (ASSETS / "figures").glob("*.svg"):
        if not file.stem.startswith("guide"):
            art.figure(file.stem, canvas.px(_FIGURE))


class _Shelf:
    """A section, laid out."""

    def __init__(self, canvas: Canvas, section: Section, narrowest: int, card_height: int, gap: int) -> None:
        self._canvas, self._section, self._gap = canvas, section, gap
        cards = section.cards
        self._posters = _Posters(canvas, cards, gap) if cards and cards[0].key else None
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
            art.centered(canvas.surface, guide, (canvas.margin + canvas.px(24), middle))
        if section.title:
            canvas.write(self._title, (canvas.margin + self._indent, middle - self._title.height // 2))
        stride = (canvas.inner + gap) / self._columns
        for index, card in enumerate(section.cards):
            row, column = divmod(index, self._columns)
            corner = canvas.margin + round(column * stride), y + self._heading + row * (self._card_height + gap)
            rect = pygame.Rect(corner, (round(stride) - gap, self._card_height))
            canvas.control(card.button.id, rect, *card.spoken)
            if not rect.colliderect(canvas.surface.get_clip()):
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
        art.centered(canvas.surface, art.figure(card.figure, picture.height), picture.center)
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


class _Posters:
    """The large cards of one section, laid out alike, in full rows.

    A figure stands above its name. A board stands beside its sentence, or above it if only so they all fit in one row.
    """

    def __init__(self, canvas: Canvas, cards: Sequence[Card], gap: int) -> None:
        self._canvas, px, count = canvas, canvas.px, len(cards)
        upright, beside = ((canvas.inner + gap) // canvas.tx(it) for it in (_NARROWEST_UPRIGHT, _NARROWEST_BESIDE))
        self._are_figures = all(card.figure for card in cards)
        self._is_upright = self._are_figures or beside < count <= upright
        fitting = max(1, upright if self._is_upright else min(3, beside))
        even = max(it for it in range(1, fitting + 1) if count % it == 0)
        # One alone is as wide as it would be in company, and a list of boards does not become one long column.
        self.columns = fitting if even == 1 and (count == 1 or not self._are_figures) else even
        self._side = px(_FIGURE) if self._are_figures else px(_BOARD) // 8 * 8
        self._above = self._side + px(-6 if self._are_figures else 8)
        """From the top to an upright card's title. A figure has a margin of its own."""
        width = (canvas.inner + gap) // self.columns - gap - 2 * px(_PAD)
        self._room = width if self._is_upright else width - self._side - px(_PAD)
        self._title = max(self._blocks(card)[0].height for card in cards)
        self._line = max(self._blocks(card)[1].height for card in cards)
        self._note = canvas.tx(28) if any(card.note for card in cards) else 0
        words = self._title + self._line + self._note + px(10) + canvas.target
        self.height = 2 * px(_PAD) + (self._above + words if self._is_upright else max(words, self._side))

    def _blocks(self, card: Card) -> tuple[Block, Block]:
        canvas = self._canvas
        title = canvas.block(card.button.label, 24 if self._are_figures else 20, self._room, bold=True)
        return title, canvas.block(card.line, 17, self._room)

    def draw(self, rect: pygame.Rect, card: Card) -> None:
        canvas, px, name = self._canvas, self._canvas.px, card.button.id
        ground = canvas.shade(name, Color.CARD, Color.ACTION_GROUND, Color.PRESSED)
        if card.button.emphasis == "primary":
            canvas.box(rect, Color.ACTION, 18)
            canvas.box(rect.inflate(-2 * px(4), -2 * px(4)), ground, 14)
        else:
            canvas.card(rect, ground)
        inner, (title, line) = rect.inflate(-2 * px(_PAD), -2 * px(_PAD)), self._blocks(card)
        ink = Color.TEXT if self._are_figures else Color.MISS if card.button.emphasis == "study" else Color.ACTION
        place = pygame.Rect(0, 0, self._side, self._side)
        if self._is_upright:
            place.midtop = inner.centerx, inner.y - px(4) * self._are_figures
            y = canvas.write(title, (rect.centerx, inner.y + self._above), ink, center=True).y + self._title
            canvas.write(line, (rect.centerx, y), Color.QUIET if self._are_figures else Color.TEXT, center=True)
            self._draw_note(card.note, (rect.centerx, y + self._line + self._note // 2 + px(2)))
        else:
            place.midleft, x = inner.midleft, inner.right - self._room
            canvas.write(line, (x, canvas.write(title, (x, inner.y), ink).bottom + px(2)))
        if card.board is not None:
            _draw_board(canvas, place, card.board, ground)
        else:
            art.centered(canvas.surface, art.figure(card.figure, min(self._side, px(_FIGURE))), place.center)
        self._draw_key(
            pygame.Rect(inner.right - self._room, inner.bottom - canvas.target, self._room, canvas.target), card
        )

    def _draw_note(self, note: str, center: tuple[int, int]) -> None:
        if note:
            canvas, icon = self._canvas, self._canvas.tx(22)
            block = canvas.fitted(note, 18, (self._room - icon * 4 // 3, self._note), bold=True)
            left = center[0] - (block.width + icon * 4 // 3) // 2
            canvas.icon("prize", (left + icon // 2, center[1]), icon, Color.STAR)
            canvas.write(block, (left + icon * 4 // 3, center[1] - block.height // 2))

    def _draw_key(self, rect: pygame.Rect, card: Card) -> None:
        assert card.key is not None
        canvas, icon, ink = self._canvas, self._canvas.tx(22), STYLES[card.key.emphasis].ink
        face = draw_key(canvas, rect, card.key)
        block = canvas.fitted(card.key.label, 19, (face.width - 2 * icon, face.height), bold=True)
        left = face.centerx - (block.width + icon * 4 // 3) // 2
        canvas.icon(card.key.icon or "next", (left + icon // 2, face.centery), icon, ink)
        canvas.write(block, (left + icon * 4 // 3, face.centery - block.height // 2), ink)


def _draw_board(canvas: Canvas, rect: pygame.Rect, board: Thumbnail, ground: Color) -> None:
    colors = map(canvas.color, (Color.LIGHT_SQUARE, Color.DARK_SQUARE, Color.GUIDE_MARK))
    picture = _board(tuple(board.pieces.items()), board.black_below, board.move, rect.width // 8, *colors)
    canvas.surface.blit(picture, rect)
    art.round_off(canvas.surface, rect, canvas.color(ground), canvas.px(8))


@lru_cache(maxsize=4)
def _board(
    pieces: tuple[tuple[str, str], ...],
    black_below: bool,
    move: tuple[str, str] | None,
    side: int,
    light: str,
    dark: str,
    ink: str,
) -> pygame.Surface:
    def center(square: str) -> complex:
        file, row = ord(square[0]) - ord("a"), 8 - int(square[1])
        return (complex(7 - file, 7 - row) if black_below else complex(file, row)) * side + complex(side, side) / 2

    picture = pygame.Surface((8 * side, 8 * side))
    for index in range(64):
        row, column = divmod(index, 8)
        picture.fill(dark if (row + column) % 2 else light, (column * side, row * side, side, side))
    if move is not None:
        origin, target = map(center, move)
        turn, tip = cmath.phase(target - origin) * 180 / cmath.pi, abs(target - origin) / side - 0.3
        arrow = (
            f'<path transform="translate({origin.real} {origin.imag}) rotate({turn}) scale({side})" fill="{ink}" '
            f'd="M-.1 -.1H{tip - 0.45}V-.3L{tip} 0L{tip - 0.45} .3V.1H-.1z"/>'
        )
        picture.blit(art.render(arrow, 8 * side, 8 * side), (0, 0))
    for square, piece in pieces:
        art.centered(picture, art.piece(piece, side), (center(square).real, center(square).imag))
    return picture
