"""The home screen: the course map, and the other pages of cards."""

from collections.abc import Iterator
from functools import partial

import pygame

from tutor.language.labels import PRODUCT
from tutor.menus.pages import TABS, Banner, Card, Page, Tab, page
from tutor.text import Text, Words, nmsg
from tutor.ui.canvas import Canvas
from tutor.ui.screen import Screen, Window, draw_header, header_height
from tutor.ui.theme import Color
from tutor.ui.widgets import (
    GOLD,
    PRIMARY,
    Button,
    button_width,
    draw_bar,
    draw_button,
    draw_picture,
    draw_segments,
    draw_stars,
    segments_width,
)

_LOOK_EVERY = 1.0


class Home(Screen):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.tab = Tab.LESSONS
        self._looked_at = float("-inf")

    @property
    def _page(self) -> Page:
        return page(self.tab, self.window.course, self.window.learner)

    def draw(self, canvas: Canvas) -> None:
        px, (banners, sections), top = canvas.px, self._page, header_height(canvas)
        free = self._draw_header(canvas)
        tabs = [
            Button(f"tab-{tab.value}", name, None, partial(self._turn_to, tab), size=17) for tab, name in TABS.items()
        ]
        width = segments_width(canvas, tabs)
        corner = min(max((canvas.width - width) // 2, free.x), free.right + px(12) - width), free.y
        if width > free.width + px(20):
            corner, top = ((canvas.width - width) // 2, top), top + canvas.target + px(10)
        draw_segments(canvas, corner, tabs, f"tab-{self.tab.value}")

        gap, height, heading = px(12), canvas.tx(80), canvas.tx(46)
        width = canvas.width - 2 * canvas.margin - max(0, px(24) - canvas.margin)
        columns = max(1, width // canvas.tx(270))
        stride = (width + gap) / columns
        rows = [-(-len(section.cards) // columns) for section in sections]
        tall = [canvas.tx(104), *[height] * len(banners)][: len(banners)]
        total = sum(tall) + gap * len(tall) + sum(heading + count * (height + gap) - gap for count in rows) + gap
        with self.scroller.view(canvas, pygame.Rect(0, top, canvas.width, canvas.height - top), total) as y:
            for index, banner in enumerate(banners):
                self._draw_banner(canvas, pygame.Rect(canvas.margin, y, width, tall[index]), banner, first=index == 0)
                y += tall[index] + gap
            y -= px(8)
            for section, count in zip(sections, rows, strict=True):
                canvas.write(canvas.block(section.title, 22, bold=True), (canvas.margin, y + px(12)))
                for index, card in enumerate(section.cards):
                    row, column = divmod(index, columns)
                    corner = canvas.margin + round(column * stride), y + heading + row * (height + gap)
                    is_next = any(banner.link == card.link for banner in banners[:1])
                    self._draw_card(canvas, pygame.Rect(corner, (round(stride) - gap, height)), card, is_next)
                y += heading + count * (height + gap) - gap

    def _draw_header(self, canvas: Canvas) -> pygame.Rect:
        window = self.window
        if not window.learner.has_company:
            return draw_header(canvas, window, PRODUCT, None)
        from tutor.ui.classroom.portraits import draw_badge
        from tutor.ui.classroom.who import ask_who

        return draw_badge(canvas, draw_header(canvas, window, None, None), window.learner, partial(ask_who, window))

    def tick(self) -> bool:
        """Takes in a teacher's lessons as their files come and change."""
        window = self.window
        if window.now - self._looked_at >= _LOOK_EVERY and not window.worker.pending:
            self._looked_at = window.now
            if window.library.is_stale:
                window.worker.submit(window.library.refresh, self._report)
        return False

    def _report(self, faults: list[Text]) -> None:
        if faults:
            self.window.tell(*faults[:2])

    def speech(self) -> Iterator[Words]:
        yield TABS[self.tab]
        for banner in self._page.banners:
            yield from (banner.lead, banner.line)

    def confirm(self) -> None:
        for banner in self._page.banners[:1]:
            self.window.open(banner.link)

    def _turn_to(self, tab: Tab) -> None:
        self.tab, self.scroller.offset = tab, 0
        self.window.say(self.speech())

    def _draw_banner(self, canvas: Canvas, rect: pygame.Rect, banner: Banner, *, first: bool) -> None:
        px = canvas.px
        ground, ink = (Color.BANNER, Color.ON_BANNER) if first else (Color.ACTION_GROUND, Color.TEXT)
        canvas.box(rect, ground, 18)
        picture = pygame.Rect(0, 0, *[px(72 if first else 56)] * 2)
        picture.center = rect.x + px(56), rect.centery
        draw_picture(canvas, picture, banner.picture)
        name = "continue" if first else banner.link.kind.value
        button = Button(
            name, banner.label, "next", partial(self.window.open, banner.link), GOLD if first else PRIMARY, 22
        )
        place = pygame.Rect(
            0, 0, button_width(canvas, button) + px(40 / canvas.text_scale**3), max(px(56), canvas.target)
        )
        place.midright = rect.right - px(24), rect.centery
        draw_button(canvas, place, button._replace(group=banner.line))
        x = rect.x + px(112)
        room = place.x - px(12) - x
        lead = canvas.fitted(banner.lead, 19 if first else 17, (room, canvas.tx(30)))
        line = canvas.fitted(banner.line, 32 if first else 24, (room, canvas.tx(44)), bold=True)
        y = canvas.write(lead, (x, rect.centery - (lead.height + line.height) // 2), ink).bottom
        canvas.write(line, (x, y), ink)

    def _draw_card(self, canvas: Canvas, rect: pygame.Rect, card: Card, is_next: bool) -> None:
        px, name = canvas.px, f"{card.link.kind.value}-{card.link.target}"
        stars = nmsg("One star", "{n} stars", card.stars) if card.stars else None
        spoken = tuple(words for words in (card.title, stars, card.note) if words is not None)
        canvas.control(name, rect, partial(self.window.open, card.link), spoken=spoken)
        if not rect.colliderect(canvas.surface.get_clip()):
            return
        ground = canvas.shade(name, Color.CARD, Color.ACTION_GROUND, Color.PRESSED)
        if is_next:
            canvas.box(rect, ground, edge=Color.ACTION)
        else:
            canvas.card(rect, ground)
        picture = pygame.Rect(rect.x + px(10), rect.centery - px(30), px(60), px(60))
        draw_picture(canvas, picture, card.picture)
        x = picture.right + px(14)
        below = 0 if card.stars is None and card.share is None and card.note is None else canvas.tx(24)
        title = canvas.fitted(card.title, 19, (rect.right - px(8) - x, rect.height - below - px(8)), bold=True)
        y = canvas.write(title, (x, rect.centery - (title.height + below) // 2)).bottom + px(2)
        if card.stars is not None:
            draw_stars(canvas, (x, y), px(22), card.stars)
        if card.share is not None:
            draw_bar(canvas, pygame.Rect(x, y + canvas.tx(11) - px(5), px(100), px(10)), card.share)
            x += px(110)
        if card.note is not None:
            canvas.write(canvas.fitted(card.note, 16, (rect.right - px(6) - x, canvas.tx(24))), (x, y), Color.QUIET)
