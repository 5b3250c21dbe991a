"""A pupil's picture, which is a piece on a colour, and the grid of names in which one is picked."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame

from tutor.records.learner import Learner
from tutor.records.pupils import Pupil, as_pupil
from tutor.text import Words, msg, pmsg
from tutor.ui import art
from tutor.ui.canvas import Canvas
from tutor.ui.scrolling import Scroller
from tutor.ui.theme import Color
from tutor.ui.typeset import Block
from tutor.ui.widgets import CHOSEN, PLAIN, Button, button_width, draw_button

PIECES = "NRQBKP"
# The same in every theme, since a child knows their picture by its colour.
COLORS = (
    ("#2A9D8F", pmsg("colour", "Teal")),
    ("#F28C28", pmsg("colour", "Orange")),
    ("#3D7DD8", pmsg("colour", "Blue")),
    ("#F2C832", pmsg("colour", "Yellow")),
    ("#9160C9", pmsg("colour", "Purple")),
    ("#6DB33F", pmsg("colour", "Green")),
    ("#DB4545", pmsg("colour", "Red")),
    ("#F08CB8", pmsg("colour", "Pink")),
)


def parts(picture: int) -> tuple[int, int]:
    """Its places in `PIECES` and `COLORS`. Neighbouring pictures differ in both."""
    return (picture + picture // 24) % len(PIECES), picture % len(COLORS)


def draw_portrait(canvas: Canvas, rect: pygame.Rect, picture: int) -> None:
    piece, color = parts(picture)
    art.box(canvas.surface, rect, COLORS[color][0], rect.width // 2)
    figure = art.piece(PIECES[piece], round(rect.width * 0.8))
    art.centered(canvas.surface, figure, rect.center)


def cut(canvas: Canvas, words: Words | str, size: int, width: int, lines: int = 1, *, bold: bool = False) -> Block:
    """A name that is too long loses its middle, since its end may be all that tells two pupils apart."""
    whole = words if isinstance(words, str) else canvas.language.plain(words)
    for text in _shortenings(whole):
        if len((block := canvas.block(text, size, width, bold=bold)).lines) <= lines:
            break
    return block


def _shortenings(text: str) -> Iterator[str]:
    yield text
    words = text.split()
    for kept in range(len(words) - 2, 0, -1):
        yield " ".join((*words[:kept], "…", words[-1]))
    for kept in range(min(len(text) - 2, 40), 2, -1):
        yield f"{text[: kept - kept // 3].rstrip()}…{text[-(kept // 3) :].lstrip()}"


def draw_badge(canvas: Canvas, free: pygame.Rect, learner: Learner, switch: Callable[[], None]) -> pygame.Rect:
    """Who is learning, at the left of a header. Gives the room that is left."""
    pupil, pad, icon = as_pupil(learner.id, learner.profile), canvas.px(8), canvas.tx(22)
    chrome = free.height + icon + 3 * pad
    name = cut(canvas, pupil.label, 20, min(canvas.tx(210), free.width - chrome), bold=True)
    rect = pygame.Rect(free.topleft, (name.width + chrome, free.height))
    canvas.control("switch", rect, switch, spoken=(pupil.label, msg("Change learner")))
    canvas.box(rect, canvas.shade("switch", Color.CARD, Color.HOVER, Color.PRESSED), 12, Color.EDGE)
    draw_portrait(canvas, pygame.Rect(rect.topleft, (rect.height, rect.height)).inflate(-pad, -pad), pupil.picture)
    canvas.write(name, (rect.x + rect.height + pad // 2, rect.centery - name.height // 2))
    canvas.icon("swap", (rect.right - pad - icon // 2, rect.centery), icon, Color.QUIET)
    return pygame.Rect(rect.right + 2 * pad, free.y, free.right - rect.right - 2 * pad, free.height)


def group_buttons(groups: Sequence[str], chosen: str | None, choose: Callable[[str | None], None]) -> list[Button]:
    labels: dict[str | None, Words | str] = {None: pmsg("pupils", "All"), **{it: it[:16] for it in groups}}
    return [
        Button(f"class-{group or ''}", label, None, partial(choose, group), CHOSEN if group == chosen else PLAIN)
        for group, label in labels.items()
    ]


def draw_pupils(
    canvas: Canvas,
    scroller: Scroller,
    area: pygame.Rect,
    pupils: Sequence[Pupil],
    pick: Callable[[Pupil], None],
    above: Sequence[Button] = (),
) -> None:
    gap, height = canvas.px(10), canvas.tx(76)
    width = canvas.width - 2 * canvas.margin - max(0, canvas.px(24) - canvas.margin)
    columns = max(1, width // canvas.tx(270))
    stride, places, x, top = (width + gap) / columns, [], 0, canvas.px(6)
    for button in above:
        wide = max(canvas.tx(80), button_width(canvas, button))
        if x and x + wide > width:
            x, top = 0, top + canvas.target + gap
        places.append(pygame.Rect(canvas.margin + x, top, wide, canvas.target))
        x += wide + gap
    top += (canvas.target + gap) * bool(above)
    with scroller.view(canvas, area, top + -(-len(pupils) // columns) * (height + gap)) as y:
        for button, place in zip(above, places, strict=True):
            draw_button(canvas, place.move(0, y), button)
        for index, pupil in enumerate(pupils):
            row, column = divmod(index, columns)
            corner = canvas.margin + round(column * stride), y + top + row * (height + gap)
            _draw_card(canvas, pygame.Rect(corner, (round(stride) - gap, height)), pupil, pick)


def _draw_card(canvas: Canvas, rect: pygame.Rect, pupil: Pupil, pick: Callable[[Pupil], None]) -> None:
    name, pad = f"pupil-{pupil.id}", canvas.px(8)
    canvas.control(name, rect, partial(pick, pupil), spoken=(pupil.label,))
    if rect.colliderect(canvas.surface.get_clip()):
        canvas.card(rect, canvas.shade(name, Color.CARD, Color.ACTION_GROUND, Color.PRESSED))
        portrait = pygame.Rect(rect.x + pad, rect.y + pad, *[rect.height - 2 * pad] * 2)
        draw_portrait(canvas, portrait, pupil.picture)
        block = cut(canvas, pupil.label, 20, rect.right - portrait.right - 3 * pad, 2, bold=True)
        canvas.write(block, (portrait.right + 3 * pad // 2, rect.centery - block.height // 2))
