"""Large cards, each with a figure or a small board, and a key."""

import cmath
from collections.abc import Sequence

import pygame

from tutor.app.pages import Card, Thumbnail
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.keeping import kept
from tutor.window.drawing.theme import Color
from tutor.window.drawing.typeset import Block
from tutor.window.widgets.buttons import STYLES, draw_key

_PAD, _FIGURE, _BOARD = 14, 124, 176
_NARROWEST_UPRIGHT, _NARROWEST_BESIDE = 210, 385


class Posters:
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
        elif card.figure is not None:
            canvas.centered(art.figure(card.figure, min(self._side, px(_FIGURE))), place.center)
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
    canvas.put(picture, rect)
    canvas.round_off(rect, ground, canvas.px(8))


@kept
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
        corner = center(square) - complex(side, side) / 2
        picture.blit(art.piece(piece, side), (round(corner.real), round(corner.imag)))
    return picture
