"""The column beside the board: the task, the ways to answer it, and the guide with its feedback under them."""

from collections import Counter
from collections.abc import Iterator

import pygame

from tutor.app.boards import Board, Meter
from tutor.app.pages import Button, Group
from tutor.window.board.bubble import bubble_part, look_of
from tutor.window.board.exhibits import Slab, meter_part, moves_part, scales_part
from tutor.window.board.task import task_part
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.widgets.buttons import button_width, draw_row
from tutor.window.widgets.guide import SLENDERNESS, draw_guide, draw_tail, tail_length
from tutor.window.widgets.scrolling import Scroller

# Sizes of the task and the feedback, tried in turn. The feedback gives way first, so that the task seldom moves.
_SIZES = ((28, 27), (28, 23), (26, 21), (24, 20), (22, 19), (20, 18), (18, 17))
_NARROW_SIZES = ((25, 24), (25, 21), (22, 19), (20, 18), (18, 17))
# Of the guide: at its tallest, at what the text would rather shrink a little than go under, and before it goes.
_TALLEST, _FAIR, _LEAST = 200, 120, 64


class Panel:
    """Laid out for one frame, in ``room``. The guide may also use the ``nook`` under it, which may have no size."""

    def __init__(
        self, canvas: Canvas, board: Board, room: pygame.Rect, nook: pygame.Rect, tray_piece: str | None
    ) -> None:
        self._canvas, self._board, self._tray_piece = canvas, board, tray_piece
        self._room, self._nook, self._width = room.copy(), nook, room.width
        self._gap, self._is_narrow = canvas.px(12), room.width < canvas.px(440)
        self.tray: dict[str, pygame.Rect] = {}

    def draw(self, scroller: Scroller, meter: Meter | None, reacting: float, *, is_new: bool, may_scroll: bool) -> None:
        """A board that ``is_new`` is scrolled to its feedback, if it must scroll. The guide has been ``reacting`` for
        that many seconds. Unless it ``may_scroll``, what does not fit at the normal size of text is an overflow."""
        canvas, board, room, gap = self._canvas, self._board, self._room, self._gap
        for parts, spare in self._plans(meter):
            height = sum(part.height + gap for part in parts) - gap
            if height + spare <= room.height:
                break
        if height > room.height and canvas.text_scale == 1 and not may_scroll:
            canvas.overflows.append(board.prompt)
        if is_new and board.remark is not None:
            scroller.offset = height - parts[-1].height
        self._draw_moves(height)
        guide = self._place_guide(height)
        # The margin is for focus rings.
        with scroller.view(canvas, room.inflate(2 * gap, gap), height + gap - 1) as y:
            y += gap // 2
            for part in parts:
                if guide and board.remark is not None and part is parts[-1]:  # The bubble comes down to the guide.
                    y = min(room.bottom, guide.top - tail_length(canvas)) - part.height
                part.draw(place := pygame.Rect(room.x, y, room.width, part.height))
                y += part.height + gap
        if guide and board.guide:
            if board.remark is not None:
                draw_tail(canvas, (guide.centerx, place.bottom), *look_of(board.remark)[2:])
            draw_guide(canvas, board.guide, guide.midbottom, guide.height, reacting)

    def _plans(self, meter: Meter | None) -> Iterator[tuple[list[Slab], int]]:
        """The ways to fill the room, the best first, each with the height that it would leave for the guide."""
        canvas, board, choices = self._canvas, self._board, self._board.choices
        sizes: tuple[tuple[int, int], ...] = _NARROW_SIZES if self._is_narrow else _SIZES
        if canvas.text_scale > 1:  # Larger text was asked for, so it scrolls rather than shrinks.
            sizes = sizes[1:3]
        wish = max(0, canvas.px(_FAIR) + tail_length(canvas) - self._nook.height) if board.guide else 0
        # Where room is short, answers that are out of play give up their place before the text gets small.
        open_choices = [it for it in choices if it.emphasis == "chosen"] or [it for it in choices if it.enabled]
        plans = [
            (sizes[0], list(choices), wish),
            *((it, list(choices), 0) for it in sizes[1:-2]),
            *((it, open_choices, 0) for it in sizes[len(sizes) > 2 :]),
        ]
        pad = canvas.px(15 if self._is_narrow else 26)
        for (task_size, feedback_size), shown, spare in plans:
            has_picture = not self._is_narrow or task_size > 22
            parts = [task_part(canvas, board, self._width, pad, task_size, with_picture=has_picture)]
            if meter is not None:
                parts.append(meter_part(canvas, meter, self._width))
            if board.scales is not None:
                parts.append(scales_part(canvas, board.scales, self._width, is_low=task_size <= 20))
            parts += [*self._choices(shown), *self._tray(), *map(self._switch, board.switches)]
            if board.remark is not None:
                parts.append(bubble_part(canvas, board.remark, self._width, pad, feedback_size))
            yield parts, spare

    def _draw_moves(self, used: int) -> None:
        """They take room that is left, at the bottom, so that they stay put as feedback comes and goes."""
        canvas, board, room, nook = self._canvas, self._board, self._room, self._nook
        if board.moves is None:
            return
        indent = nook.width if nook and room.width - nook.width >= canvas.tx(340) else 0
        parts = [moves_part(canvas, board.moves, board.vocabulary.steps, rows) for rows in (4, 3, 2, 1)]
        wishes = (canvas.px(_FAIR) + self._gap if board.guide and not indent else 0, 0)
        fitting = (it for wish in wishes for it in parts if used + self._gap + it.height + wish <= room.height)
        if part := next(fitting, None):
            part.draw(pygame.Rect(room.x + indent, room.bottom - part.height, room.width - indent, part.height))
            room.height -= part.height + self._gap
            self._nook = pygame.Rect(room.x, room.bottom, indent, nook.bottom - room.bottom if indent else 0)

    def _place_guide(self, used: int) -> pygame.Rect | None:
        """It gives way to the words: it gets smaller, and then goes."""
        canvas, room, nook = self._canvas, self._room, self._nook
        floor, widest = (nook.bottom, nook.width) if nook else (room.bottom, room.width * 2 // 5)
        height = min(canvas.px(_TALLEST), widest / SLENDERNESS, floor - room.y - used - tail_length(canvas))
        if self._board.guide is None or used > room.height or height < canvas.px(_LEAST):
            return None
        height = int(height) // 4 * 4  # Few sizes, because each is rendered and kept.
        width = round(height * SLENDERNESS)
        return pygame.Rect(room.x + max(0, min(widest, canvas.px(150)) - width) // 2, floor - height, width, height)

    def _switch(self, switch: Group) -> Slab:
        canvas = self._canvas
        label = canvas.block(switch.title, 17, self._width, bold=True)

        def draw(rect: pygame.Rect) -> None:
            canvas.write(label, rect.topleft, Color.QUIET)
            draw_row(
                canvas,
                pygame.Rect(rect.x, rect.y + label.height, rect.width, canvas.target),
                switch.buttons,
                18,
                switch.title,
            )

        return Slab(label.height + canvas.target, draw)

    def _choices(self, buttons: list[Button]) -> list[Slab]:
        canvas = self._canvas
        if not buttons:
            return []
        widest = max(button_width(canvas, button._replace(icon="yes")) for button in buttons)
        fitting = (
            n
            for n in (4, 3, 2)
            if len(buttons) % n == 0 and n * (widest + canvas.px(10)) <= self._width + canvas.px(10)
        )
        columns = 4 if self._board.mode == "write" else next(fitting, 1)
        rows = [buttons[first : first + columns] for first in range(0, len(buttons), columns)]
        height, gap = canvas.row, canvas.px(8)

        def draw(rect: pygame.Rect) -> None:
            for number, row in enumerate(rows):
                draw_row(canvas, pygame.Rect(rect.x, rect.y + number * (height + gap), rect.width, height), row)

        return [Slab(len(rows) * (height + gap) - gap, draw)]

    def _tray(self) -> list[Slab]:
        canvas, counts = self._canvas, Counter(self._board.tray)
        columns, gap = 6, canvas.px(6)
        side = min(canvas.px(80), (self._width + gap) // columns - gap)

        def draw(rect: pygame.Rect) -> None:
            for index, (piece, count) in enumerate(counts.items()):
                row, column = divmod(index, columns)
                cell = self.tray[piece] = pygame.Rect(
                    rect.x + column * (side + gap), rect.y + row * (side + gap), side, side
                )
                canvas.control(f"tray-{piece}", cell, self._board.vocabulary.pieces[piece], keys_only=True)
                canvas.box(cell, Color.SELECTED if piece == self._tray_piece else Color.PIECE_GROUND, 12, Color.EDGE)
                art.centered(canvas.surface, art.piece(piece, round(side * 0.84)), cell.center)
                if count > 1:
                    canvas.write(
                        canvas.block(str(count), 17, bold=True),
                        (cell.right - canvas.px(18), cell.y + gap // 2),
                        Color.INK,
                    )

        return [Slab(-(-len(counts) // columns) * (side + gap) - gap, draw)] if counts else []
