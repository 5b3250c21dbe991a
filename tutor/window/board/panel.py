"""The column beside the board: the task, the ways to answer it, and the guide with its feedback under them."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import pygame

from tutor.app.boards import Board, Meter, Remark
from tutor.app.pages import Button, Group
from tutor.window.board.bubble import bubble_part, look_of
from tutor.window.board.exhibits import Slab, meter_part, moves_part, scales_part
from tutor.window.board.layout import guide_height
from tutor.window.board.task import task_part
from tutor.window.drawing import art
from tutor.window.drawing.canvas import SMALLEST_TARGET, Canvas
from tutor.window.drawing.theme import Color
from tutor.window.widgets.buttons import button_width, draw_row
from tutor.window.widgets.guide import SLENDERNESS, draw_guide, draw_tail, tail_length
from tutor.window.widgets.scrolling import Scroller

# Sizes of the task and the feedback, tried in turn. The feedback gives way first, so that the task seldom moves.
_SIZES = ((28, 27), (28, 23), (26, 21), (24, 20), (22, 19), (20, 18), (18, 17))
_NARROW_SIZES = ((25, 24), (25, 21), (22, 19), (20, 18), (18, 17))
# Only larger text goes down to these, at which it is still larger than normal text would be.
_LAST_SIZES = ((17, 16), (16, 15), (15, 14))
_PROJECTED_SIZES = ((32, 30), (30, 26), (27, 24), (24, 22))
_SMALL_GUIDE = 80


class _Plan(NamedTuple):
    """One way to fill the room."""

    sizes: tuple[int, int]
    keeps_guide: bool = False
    """It is taken only if it leaves the guide its whole height."""
    has_every_answer: bool = True
    is_bare: bool = False
    """With no picture, no status and narrow margins."""


class Panel:
    """Laid out for one frame, in ``room``. The guide may also use the ``nook`` under it, which may have no size.
    Words, but no button, may use ``slack`` pixels more."""

    def __init__(
        self, canvas: Canvas, board: Board, room: pygame.Rect, nook: pygame.Rect, slack: int, tray_piece: str | None
    ) -> None:
        self._canvas, self._board, self._tray_piece = canvas, board, tray_piece
        self._room, self._nook, self._width = room.copy(), nook, room.width
        self._gap, self._is_narrow = canvas.px(12), room.width < canvas.tx(440)
        self._slack = slack if board.remark is not None and not board.remark.buttons else 0
        self._guide = guide_height(canvas) if board.guide else 0
        self.tray: dict[str, pygame.Rect] = {}

    def draw(self, scroller: Scroller, meter: Meter | None, reacting: float, *, is_new: bool, may_scroll: bool) -> None:
        """A board that ``is_new`` is scrolled to its feedback, if it must scroll. The guide has been ``reacting`` for
        that many seconds. Unless it ``may_scroll``, what does not fit at the normal size of text is an overflow."""
        canvas, board, room = self._canvas, self._board, self._room
        parts = self._choose(meter)
        height, gap = self._height(parts), self._gap
        if height > room.height:
            room.height += self._slack
        if height > room.height and canvas.text_scale == 1 and not may_scroll:
            canvas.overflows.append(board.prompt)
        self._draw_moves(height)
        guide = self._place_guide(height)
        # The task stays in view over a bubble that scrolls, unless it leaves that no room.
        if height > room.height and board.remark and room.height - height + parts[-1].height >= 2 * canvas.target:
            for part in parts[:-1]:
                part.draw(pygame.Rect(room.topleft, (room.width, part.height)))
                room.y, room.height = room.y + part.height + gap, room.height - part.height - gap
            parts, height = parts[-1:], parts[-1].height
        if is_new and board.remark is not None:
            scroller.offset = height - parts[-1].height
        # The margin is for focus rings.
        with scroller.view(canvas, room.inflate(2 * canvas.px(12), gap), height + gap - 1) as y:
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

    def _choose(self, meter: Meter | None) -> list[Slab]:
        """By the first plan that fits. An opened “Why?” scrolls rather than make the text small."""
        canvas, remark, room = self._canvas, self._board.remark, self._room.height
        wish = max(0, self._guide + tail_length(canvas) - self._nook.height) if self._guide else 0
        for plan in self.plans():
            self._gap = canvas.px(8 if plan.is_bare else 12)
            parts = self.parts(plan, meter, remark)
            if self._height(parts) <= (room - wish if plan.keeps_guide else room + self._slack * plan.is_bare):
                break
            may_scroll = remark is not None and remark.more and plan.is_bare and plan.sizes[0] <= 20
            if may_scroll and remark and self._height(self.parts(plan, meter, remark._replace(more=""))) <= room:
                break
        return parts

    def _height(self, parts: list[Slab]) -> int:
        return sum(part.height + self._gap for part in parts) - self._gap

    def plans(self) -> Iterator[_Plan]:
        """The best first. Normal text shrinks a little to keep the guide. Larger text gives up all else first."""
        sizes = _NARROW_SIZES if self._is_narrow else _SIZES
        if self._board.chalk is not None:
            yield from map(_Plan, _PROJECTED_SIZES)
        if self._canvas.text_scale == 1:
            yield from (_Plan(it, keeps_guide=True) for it in sizes[:-2])
            yield from (_Plan(it) for it in sizes[1:-2])
            yield from (_Plan(it, has_every_answer=False) for it in sizes[1:])
            yield _Plan(sizes[-1], has_every_answer=False, is_bare=True)
        else:
            yield from (_Plan(sizes[1], keeps_guide=True), _Plan(sizes[2], keeps_guide=True), _Plan(sizes[1]))
            yield from (_Plan(sizes[2]), _Plan(sizes[2], is_bare=True))
            yield from (_Plan(it, has_every_answer=False, is_bare=True) for it in (*sizes[2:], *_LAST_SIZES))

    def parts(self, plan: _Plan, meter: Meter | None, remark: Remark | None) -> list[Slab]:
        canvas, board, (task_size, feedback_size) = self._canvas, self._board, plan.sizes
        choices = list(board.choices)
        if not plan.has_every_answer:  # Those that are out of play give up their place.
            choices = [it for it in choices if it.emphasis == "chosen"] or [it for it in choices if it.enabled]
        pad = canvas.px(11 if plan.is_bare else 15 if self._is_narrow else 26)
        has_picture = not plan.is_bare and (not self._is_narrow or task_size > 22)
        task = board._replace(status="", pace=None) if plan.is_bare and remark is not None else board
        parts = [task_part(canvas, task, self._width, pad, task_size, with_picture=has_picture)]
        if meter is not None:
            parts.append(meter_part(canvas, meter, self._width))
        if board.scales is not None:
            parts.append(scales_part(canvas, board.scales, self._width, is_low=task_size <= 20))
        parts += [*self._choices(choices, is_low=plan.is_bare), *self._tray(), *map(self._switch, board.switches)]
        return parts if remark is None else [*parts, bubble_part(canvas, remark, self._width, pad, feedback_size)]

    def _draw_moves(self, used: int) -> None:
        """They take room that is left, at the bottom, so that they stay put as feedback comes and goes."""
        canvas, board, room, nook = self._canvas, self._board, self._room, self._nook
        if board.moves is None:
            return
        indent = nook.width if nook and room.width - nook.width >= canvas.tx(340) else 0
        parts = [moves_part(canvas, board.moves, board.vocabulary.steps, rows) for rows in (4, 3, 2, 1)]
        wishes = (self._guide + tail_length(canvas) if board.guide and not indent else 0, 0)
        fitting = (it for wish in wishes for it in parts if used + self._gap + it.height + wish <= room.height)
        if part := next(fitting, None):
            part.draw(pygame.Rect(room.x + indent, room.bottom - part.height, room.width - indent, part.height))
            room.height -= part.height + self._gap
            self._nook = pygame.Rect(room.x, room.bottom, indent, nook.bottom - room.bottom if indent else 0)

    def _place_guide(self, used: int) -> pygame.Rect | None:
        """It keeps its height wherever it fits. Else it gives way to the words: it is small, and then goes."""
        canvas, room, nook = self._canvas, self._room, self._nook
        floor, widest = (nook.bottom, nook.width) if nook else (room.bottom, room.width * 2 // 5)
        free = floor - room.y - used - tail_length(canvas)
        height = next((it for it in (self._guide, canvas.px(_SMALL_GUIDE)) if it <= free), 0)
        if not self._guide or not height or used > room.height:
            return None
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

    def _choices(self, buttons: list[Button], *, is_low: bool) -> list[Slab]:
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
        height, gap = (max(SMALLEST_TARGET, canvas.px(54)), canvas.px(5)) if is_low else (canvas.row, canvas.px(8))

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
                canvas.centered(art.piece(piece, round(side * 0.84)), cell.center)
                if count > 1:
                    canvas.write(
                        canvas.block(str(count), 17, bold=True),
                        (cell.right - canvas.px(18), cell.y + gap // 2),
                        Color.INK,
                    )

        return [Slab(-(-len(counts) // columns) * (side + gap) - gap, draw)] if counts else []
