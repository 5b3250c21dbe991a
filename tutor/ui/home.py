"""The course map."""

from functools import partial

import pygame

from tutor.course.outline import Outline
from tutor.language.labels import PRODUCT, standing
from tutor.text import Words, msg
from tutor.ui import theme
from tutor.ui.canvas import Canvas
from tutor.ui.screen import Screen, draw_header, header_height
from tutor.ui.widgets import GOLD, Button, button_width, draw_bar, draw_button, draw_picture, draw_stars


class Home(Screen):
    def draw(self, canvas: Canvas) -> None:
        window, px = self.window, canvas.px
        draw_header(canvas, window, PRODUCT, None)
        upcoming = window.learner.next_lesson(window.course)
        banner = pygame.Rect(canvas.margin, header_height(canvas), canvas.width - 2 * canvas.margin, px(104))
        self._draw_banner(canvas, banner, upcoming)

        gap, height, heading = px(12), px(80), px(46)
        width = banner.width - max(0, px(24) - canvas.margin)
        columns = max(1, width // px(270))
        stride = (width + gap) / columns
        rows = [-(-len(unit.lessons) // columns) for unit in window.course.units]
        total = sum(heading + count * (height + gap) - gap for count in rows) + px(14)
        area = pygame.Rect(0, banner.bottom + px(4), canvas.width, canvas.height - banner.bottom - px(4))
        with self.scroller.view(canvas, area, total) as y:
            for unit, count in zip(window.course.units, rows, strict=True):
                canvas.write(canvas.block(unit.title, 22, bold=True), (banner.x, y + px(12)))
                for index, lesson in enumerate(unit.lessons):
                    row, column = divmod(index, columns)
                    corner = banner.x + round(column * stride), y + heading + row * (height + gap)
                    self._draw_card(
                        canvas, pygame.Rect(corner, (round(stride) - gap, height)), lesson, lesson is upcoming
                    )
                y += heading + count * (height + gap) - gap

    def confirm(self) -> None:
        course = self.window.course
        self.window.open_lesson((self.window.learner.next_lesson(course) or course.units[0].lessons[0]).id)

    def _draw_banner(self, canvas: Canvas, rect: pygame.Rect, lesson: Outline | None) -> None:
        learner, px = self.window.learner, canvas.px
        canvas.box(rect, theme.ACTION, 18)
        picture = pygame.Rect(rect.x + px(20), rect.centery - px(36), px(72), px(72))
        draw_picture(canvas, picture, lesson.picture if lesson else ("K", "yes"))
        line: Words
        if lesson is None:
            lead, line, label = msg("You have finished every lesson."), msg("Congratulations!"), msg("Go over it again")
        elif learner.has_begun:
            lead, label = msg("Carry on where you left off"), msg("Continue")
            line = standing(lesson.title, learner.resume(lesson), len(lesson.steps))
        else:
            lead, line, label = msg("Your first lesson"), lesson.title, msg("Start")
        button = Button("continue", label, "next", self.confirm, GOLD, 22)
        place = pygame.Rect(0, 0, button_width(canvas, button) + px(40), px(56))
        place.midright = rect.right - px(24), rect.centery
        draw_button(canvas, place, button)
        x = picture.right + px(20)
        room = place.x - px(12) - x
        y = canvas.write(canvas.fitted(lead, 19, (room, px(28))), (x, rect.y + px(18)), theme.ON_ACTION).bottom
        canvas.write(canvas.fitted(line, 32, (room, px(44)), bold=True), (x, y), theme.ON_ACTION)

    def _draw_card(self, canvas: Canvas, rect: pygame.Rect, lesson: Outline, is_next: bool) -> None:
        px, name, done = canvas.px, f"lesson-{lesson.id}", self.window.learner.done(lesson.id)
        canvas.control(name, rect, partial(self.window.open_lesson, lesson.id))
        if not rect.colliderect(canvas.surface.get_clip()):
            return
        ground = canvas.shade(name, theme.CARD, theme.ACTION_GROUND, theme.EDGE)
        if is_next:
            canvas.box(rect, ground, edge=theme.ACTION)
        else:
            canvas.card(rect, ground)
        picture = pygame.Rect(rect.x + px(10), rect.centery - px(30), px(60), px(60))
        draw_picture(canvas, picture, lesson.picture)
        x, star = picture.right + px(14), px(22)
        title = canvas.fitted(lesson.title, 19, (rect.right - px(8) - x, rect.height - star - px(10)), bold=True)
        y = canvas.write(title, (x, rect.centery - (title.height + star + px(2)) // 2)).bottom + px(2)
        if done and lesson.left(done):
            share = sum(step in done for step in lesson.steps) / len(lesson.steps)
            draw_bar(canvas, pygame.Rect(x, y + px(7), px(110), px(10)), share)
        else:
            draw_stars(canvas, (x, y), star, lesson.stars(done))
