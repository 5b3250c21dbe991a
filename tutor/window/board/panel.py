"""The column beside the board: the task, the ways to answer it, and the feedback under them."""

from collections import Counter

import pygame

from tutor.app.boards import Board, Meter, Remark
from tutor.app.pages import Button, Group
from tutor.window.board.exhibits import Part, meter_part, moves_part, scales_part
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.drawing.typeset import Block, stacked
from tutor.window.widgets.buttons import button_width, draw_row
from tutor.window.widgets.pictures import draw_picture, draw_stars
from tutor.window.widgets.scrolling import Scroller

_TONES = {
    "success": ("yes", Color.ACTION, Color.ACTION_GROUND),
    "refusal": ("no", Color.REFUSAL, Color.REFUSAL_GROUND),
    "miss": ("miss", Color.MISS, Color.MISS_GROUND),
    "hint": ("hint", Color.GUIDE, Color.GUIDE_GROUND),
    "note": ("note", Color.GUIDE, Color.GUIDE_GROUND),
}
# Sizes of the task and the feedback, tried in turn. The feedback gives way first, so that the task seldom moves.
_SIZES: tuple[tuple[int, int], ...] = ((27, 22), (27, 20), (24, 20), (22, 19), (20, 18), (18, 17))


class Panel:
    """Laid out for one frame."""

    def __init__(self, canvas: Canvas, board: Board, tray_piece: str | None) -> None:
        self._canvas, self._board, self._tray_piece = canvas, board, tray_piece
        self.tray: dict[str, pygame.Rect] = {}

    def draw(self, rect: pygame.Rect, scroller: Scroller, meter: Meter | None, *, is_new: bool) -> None:
        """A board that ``is_new`` is scrolled to its feedback, if it must scroll."""
        canvas, board, choices = self._canvas, self._board, self._board.choices
        self._width, gap = rect.width, canvas.px(12)
        narrow = rect.width < canvas.px(440)
        self._pad = canvas.px(15 if narrow else 26)
        sizes = _SIZES[2:] if narrow else _SIZES
        if canvas.text_scale > 1:  # Larger text was asked for, so it scrolls rather than shrinks.
            sizes = sizes[:2]
        # Where room is short, answers that are out of play give up their place before the text gets small.
        open_choices = [it for it in choices if it.emphasis == "chosen"] or [it for it in choices if it.enabled]
        plans = [(*size, list(choices)) for size in sizes[: max(1, len(sizes) - 2)]] + [
            (*size, open_choices) for size in sizes
        ]
        for task_size, feedback_size, shown in plans:
            parts = [self._task(task_size, with_picture=board.remark is None or task_size > 20 or not narrow)]
            if meter is not None:
                parts.append(meter_part(canvas, meter, rect.width))
            if board.scales is not None:
                parts.append(scales_part(canvas, board.scales, rect.width))
            parts += [*self._choices(shown), *self._tray(), *map(self._switch, board.switches)]
            if board.remark is not None:
                parts.append(self._feedback(board.remark, feedback_size))
            height = sum(part.height + gap for part in parts) - gap
            if height <= rect.height:
                break
        if height > rect.height and canvas.text_scale == 1:
            canvas.overflows.append(board.prompt)
        if is_new and board.remark is not None:
            scroller.offset = height - parts[-1].height
        if board.moves is not None:
            # The moves take the room that is left, at the bottom, so that they stay put as feedback comes and goes.
            options = (moves_part(canvas, board.moves, board.vocabulary.steps, rows) for rows in (4, 3, 2, 1))
            if score := next((part for part in options if height + gap + part.height <= rect.height), None):
                score.draw(pygame.Rect(rect.x, rect.bottom - score.height, rect.width, score.height))
        # The margin is for focus rings and the cards' shadows.
        with scroller.view(canvas, rect.inflate(2 * gap, gap), height + gap - 1) as y:
            y += gap // 2
            for part in parts:
                part.draw(pygame.Rect(rect.x, y, rect.width, part.height))
                y += part.height + gap

    def _task(self, size: int, *, with_picture: bool) -> Part:
        canvas, pad, board = self._canvas, self._pad, self._board
        inner, bullet, between = self._width - 2 * pad, canvas.px(20), pad // 3
        picture = board.picture if with_picture else ()
        side = canvas.px(52) if picture else 0
        indent = side and side + canvas.px(14)
        prompt = canvas.block(board.prompt, size, inner, bold=bool(board.points))
        points = [canvas.block(point, size * 0.84, inner - bullet) for point in board.points]
        status = self._status(inner - indent)
        foot = max(side, status.height)

        def draw(rect: pygame.Rect) -> None:
            canvas.card(rect)
            x = rect.x + pad
            y = canvas.write(prompt, (x, rect.y + pad * 5 // 6)).bottom + between
            for point in points:
                dot = pygame.Rect(x, y + point.line_height // 2 - bullet // 5, *[bullet // 5 * 2] * 2)
                canvas.box(dot, Color.ACTION)
                y = canvas.write(point, (x + bullet, y)).bottom + between
            if picture:
                draw_picture(canvas, pygame.Rect(x, y, side, side), picture)
            canvas.write(status, (x + indent, y + (foot - status.height) // 2), Color.QUIET)

        under = sum(height + between for height in (*(point.height for point in points), foot) if height)
        return Part(prompt.height + under + pad * 5 // 3, draw)

    def _status(self, width: int) -> Block:
        """Left out if the task has the same words. Facts that do not fit on one line get one each."""
        canvas, board = self._canvas, self._board
        status = "" if board.status.casefold() in board.prompt.replace("**", "").casefold() else board.status
        block = canvas.block(status, 17, width)
        if len(block.lines) < 2:
            return block
        return stacked([canvas.block(fact, 17, width) for fact in status.split(" · ")])

    def _switch(self, switch: Group) -> Part:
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

        return Part(label.height + canvas.target, draw)

    def _choices(self, buttons: list[Button]) -> list[Part]:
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

        return [Part(len(rows) * (height + gap) - gap, draw)]

    def _tray(self) -> list[Part]:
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

        return [Part(-(-len(counts) // columns) * (side + gap) - gap, draw)] if counts else []

    def _feedback(self, feedback: Remark, size: int) -> Part:
        canvas, pad = self._canvas, self._pad
        icon, ink, ground = _TONES[feedback.tone]
        narrow = pad < canvas.px(20)
        badge, star = canvas.px(15 if narrow else 22) * 2, canvas.px(26 if narrow else 32)
        indent = badge + pad * 2 // 3
        stars = round(star * 3.2) if feedback.stars else 0
        inner = self._width - 2 * pad
        title = canvas.block(feedback.title, size + 2, inner - indent - stars, bold=True)
        body = canvas.block(feedback.text, size, inner - (0 if narrow else indent))
        head = max(title.height, badge if narrow or not feedback.text else 0)
        top, between = pad * 5 // 6, canvas.px(5) if feedback.text else 0

        def draw(rect: pygame.Rect) -> None:
            canvas.box(rect, ground)
            x, y = rect.x + pad, rect.y + top
            disc = pygame.Rect(x, y + max(0, head - badge) // 2, badge, badge)
            canvas.box(disc, ink, 99)
            canvas.icon(icon, disc.center, badge * 3 // 5, Color.ON_ACTION)
            canvas.write(title, (x + indent, y + (head - title.height) // 2), ink)
            canvas.write(body, (x + (0 if narrow else indent), y + head + between))
            if feedback.stars:
                draw_stars(canvas, (rect.right - pad - stars, y + (head - star) // 2), star, feedback.stars, Color.CARD)

        return Part(2 * top + head + between + body.height, draw)
