"""The card with the task: its picture, its words, and how it is going."""

import pygame

from tutor.app.boards import Board
from tutor.text import unmarked
from tutor.window.board.exhibits import Slab
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.drawing.typeset import Block, stacked
from tutor.window.widgets.pictures import draw_goal, goal_width

_MOST_FOOTPRINTS = 12


def task_part(canvas: Canvas, board: Board, width: int, pad: int, size: int, *, with_picture: bool) -> Slab:
    px, narrow, inner = canvas.px, pad < canvas.px(20), width - 2 * pad
    side = px(64 if narrow else 88) if board.figure else px(44 if narrow else 58)
    if not board.figure and (wide := goal_width(side, board.picture)) > inner // 4:  # The words come first.
        side = side * (inner // 4) // wide
    picture = (side if board.figure else goal_width(side, board.picture)) if with_picture else 0
    indent, bullet, between, top = picture and picture + pad * 2 // 3, px(20), pad // 3, pad * 3 // 4
    prompt = canvas.block(board.prompt, size, inner - indent, bold=bool(board.points))
    points = [canvas.block(point, size * 0.84, inner - bullet) for point in board.points]
    # Beside an opponent, the status belongs with the words. Else it is a line of its own, under the picture too.
    aside = indent if board.figure or not (narrow or points) else 0
    status = _status(canvas, board, inner - aside, min(20, size - 2))
    words = prompt.height + (status.height + between if aside and status.height else 0)
    head = max(words, side if picture else 0)
    under = sum(it + between for it in (*(point.height for point in points), 0 if aside else status.height) if it)

    def draw(rect: pygame.Rect) -> None:
        canvas.card(rect)
        x, y = rect.x + pad, rect.y + top
        if picture and board.figure:
            canvas.centered(art.figure(board.figure, side), (x + side / 2, y + head / 2))
            canvas.figures.append((board.figure, pygame.Rect(x, y + (head - side) // 2, side, side)))
        elif picture:
            draw_goal(canvas, pygame.Rect(x, y + (head - side) // 2, picture, side), board.picture)
        below_prompt = canvas.write(prompt, (x + indent, y + (head - words) // 2)).bottom + between
        y += head + between
        for point in points:
            canvas.box(pygame.Rect(x, y + point.line_height // 2 - bullet // 5, *[bullet // 5 * 2] * 2), Color.ACTION)
            y = canvas.write(point, (x + bullet, y)).bottom + between
        status.draw(pygame.Rect(x + aside, below_prompt if aside else y, inner - aside, status.height))

    return Slab(head + under + 2 * top, draw)


def _status(canvas: Canvas, board: Board, width: int, size: int) -> Slab:
    """Where moves are counted, a footprint for each: those still to make are hollow, and those too many are small."""
    made, fewest = board.pace or (0, 0)
    count = min(max(made, fewest), _MOST_FOOTPRINTS) if fewest <= _MOST_FOOTPRINTS else 0
    stride = min(canvas.tx(34), width // max(1, count))
    row, prints = canvas.tx(34) if count else 0, count and count * stride + canvas.px(8)
    is_beside = prints <= width // 3 or prints + _words(canvas, board, width, size).width <= width
    words = _words(canvas, board, width - prints if is_beside else width, size)

    def draw(rect: pygame.Rect) -> None:
        for index in range(count):
            center = rect.x + (index + 0.5) * stride, rect.centery if is_beside else rect.y + row / 2
            color = Color.MISS if index >= fewest else Color.ACTION if index < made else Color.QUIET
            name = "footprints" if index < made else "footprints-to-come"
            canvas.icon(name, center, stride * 2 // 3 if index >= fewest else stride, color)
        corner = (rect.x + prints, rect.centery - words.height // 2) if is_beside else (rect.x, rect.y + row)
        canvas.write(words, corner, Color.TEXT if board.pace else Color.QUIET)

    return Slab(max(row, words.height) if is_beside else row + words.height, draw)


def _words(canvas: Canvas, board: Board, width: int, size: int) -> Block:
    """Left out if the task has the same words. Facts that do not fit on one line get one each."""
    status = "" if board.status.casefold() in unmarked(board.prompt).casefold() else board.status
    block = canvas.block(status, size, width)
    if len(block.lines) < 2:
        return block
    return stacked([canvas.block(fact, size, width) for fact in status.split(" · ")])
