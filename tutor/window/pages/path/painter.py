"""Where the landscape and its cards go, and the celebration of what is new."""

import math

import pygame

from tutor.app.frames import Cue, Signal
from tutor.app.pages import Card
from tutor.app.paths import Path
from tutor.window.drawing.canvas import SMALLEST_TARGET, Canvas
from tutor.window.drawing.theme import Color
from tutor.window.drawing.tones import palette
from tutor.window.pages.painter import Painter
from tutor.window.pages.path import scenery
from tutor.window.pages.path.road import Road
from tutor.window.pages.path.side import TodayCard, draw_ladder, ladder_height
from tutor.window.widgets.buttons import draw_key
from tutor.window.widgets.header import draw_tabbed_header

_PAUSE, _RISE, _CELEBRATION = 0.4, 0.8, 1.8
"""In seconds."""


class PathPainter(Painter):
    page: Path
    _celebrated_at = -math.inf
    _is_moving = False
    _shown: object = None
    """What the scroll was last set for."""

    def follow(self, cue: Cue) -> None:
        super().follow(cue)
        if cue is Signal.CELEBRATE and self.shell.frame.preferences.motion:
            self._celebrated_at, self._is_moving = self.shell.clock(), True
        elif cue is Signal.PERFORM:
            self._shown = None

    def tick(self) -> bool:
        was_moving, self._is_moving = self._is_moving, self.shell.clock() - self._celebrated_at < _CELEBRATION
        return was_moving

    def draw(self, canvas: Canvas) -> None:
        page, gap, top = self.page, canvas.px(16), draw_tabbed_header(canvas, self.page.tabs)
        elapsed = min(_CELEBRATION, self.shell.clock() - self._celebrated_at)
        area = pygame.Rect(canvas.margin, top, canvas.width - 2 * canvas.margin, 0)
        area.height = canvas.height - top - min(canvas.margin, canvas.px(20))
        is_named = canvas.width >= canvas.tx(900)
        side = canvas.tx(300) if is_named else max(SMALLEST_TARGET, canvas.px(60)) + 2 * canvas.px(10)
        land, ladder = area.copy(), pygame.Rect(area.right - side, top, side, area.height)
        land.width -= side + gap
        today = TodayCard(canvas, page.today, side, is_bar=False) if is_named else None
        if today is not None and today.height + gap + ladder_height(canvas, page.ladder) <= area.height:
            today.draw(pygame.Rect(ladder.x, top, side, today.height))
            ladder = pygame.Rect(ladder.x, top + today.height + gap, side, area.height - today.height - gap)
        else:
            today = TodayCard(canvas, page.today, land.width, is_bar=True)
            land.height -= today.height + gap
            today.draw(pygame.Rect(land.x, land.bottom + gap, land.width, today.height))
        self._draw_landscape(canvas, land, elapsed)
        share = max(0.0, min(1.0, (elapsed - _PAUSE) / _RISE))
        draw_ladder(canvas, ladder, page.ladder, page.guide and "guide-calm", share * share * (3 - 2 * share))

    def _draw_landscape(self, canvas: Canvas, land: pygame.Rect, elapsed: float) -> None:
        """Where the road is too long, it scrolls under the skyline, and opens at the next stop."""
        page, px, theme = self.page, canvas.px, canvas.preferences.theme
        head = max(canvas.tx(58), canvas.target) + px(20)
        road = Road(canvas, page, land.size, head + px(30 if land.height > px(400) else 4))
        view = pygame.Rect(land.x, land.y + road.sky, land.width, land.height - road.sky)
        scenery.draw_sky(canvas, pygame.Rect(land.topleft, (land.width, road.sky)), page.landscape, theme)
        shown = page.title, view.size, [it.button.emphasis == "gold" for it in page.stops]
        if shown != self._shown:
            self._shown, self.scroller.offset = shown, road.rect_of_next().centery - view.height // 2
        hop = round(abs(math.sin(elapsed / _CELEBRATION * 3 * math.pi)) * px(16))
        with self.scroller.view(canvas, view, road.height) as y:
            road.draw_land((land.x, y))
            road.draw_stops((land.x, y), hop)
            if y < view.y:  # A ridge, behind which the road goes out of sight.
                ridge = palette(page.landscape, theme).dots
                canvas.fill(pygame.Rect(view.topleft, (view.width, px(3))), ridge)
        canvas.round_off(land, Color.PAGE, px(18))
        words = pygame.Rect(land.x + px(24), land.y + px(12), land.width - px(48), head - px(20))
        lead, room = canvas.block(page.lead, 16), words.width if page.news is None else words.width * 9 // 20
        title = canvas.fitted(page.title, 26, (room, words.height - lead.height), bold=True)
        canvas.write(title, (words.x, canvas.write(lead, words.topleft).bottom))
        if page.news is not None:
            left = words.x + max(title.width, lead.width) + px(24)
            _draw_news(canvas, pygame.Rect(left, words.y, land.right - px(16) - left, words.height), page.news, elapsed)


def _draw_news(canvas: Canvas, free: pygame.Rect, news: Card, elapsed: float) -> None:
    """With stars flying out from behind it."""
    from tutor.window.pages.path.shelf import draw_trophy  # Seldom needed to start.

    px, picture = canvas.px, free.height - canvas.px(8)
    room = free.width - picture - px(36), canvas.tx(28)
    lead, line = canvas.fitted(news.button.label, 16, room), canvas.fitted(news.note, 19, room, bold=True)
    rect = pygame.Rect(free.x, free.y, picture + max(lead.width, line.width) + px(36), free.height + px(4))
    if elapsed < _CELEBRATION:
        share = elapsed / _CELEBRATION
        for index in range(12):
            angle, far = index * math.tau / 12, px(90 + 50 * (index % 2)) * math.sqrt(share)
            center = (
                rect.centerx + 1.6 * far * math.cos(angle),
                rect.centery + far * math.sin(angle) + px(90) * share**2,
            )
            canvas.icon("prize", center, px(24 if share < 0.6 else 16 if share < 0.85 else 9), Color.STAR)
    canvas.control(news.button.id, rect, *news.spoken)
    face = draw_key(canvas, rect, news.button._replace(emphasis="study"))
    place = pygame.Rect(face.x + px(8), face.centery - picture // 2, picture, picture)
    draw_trophy(canvas, place, news.picture, is_won=True)
    y = canvas.write(lead, (place.right + px(10), face.centery - (lead.height + line.height) // 2), Color.MISS).bottom
    canvas.write(line, (place.right + px(10), y))
