"""A landscape with its stops, on a road that winds up from the bottom left."""

from collections.abc import Iterator

import pygame

from tutor.app.paths import Path
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas, Point
from tutor.window.drawing.tones import Palette, palette
from tutor.window.pages.path import scenery
from tutor.window.pages.path.stops import draw_stop, measure

_GUIDE, _SMALL_GUIDE = 86, 62
_TRIES = 70
"""Places at which a prop is tried."""


class Road:
    """The ground under the skyline, for a landscape of that size. Its ``height`` is more if the stops need more."""

    def __init__(self, canvas: Canvas, page: Path, size: tuple[int, int], sky: int) -> None:
        """``sky`` is the least height of the sky, which takes some of what the stops leave."""
        px, count, (width, height) = canvas.px, len(page.stops), size
        # Where the road would have to scroll, normal text has a tighter one, with smaller stops.
        roomy = max(2, (width - px(234)) // px(156) + 1)
        is_tight = canvas.text_scale == 1 and -(-count // roomy) * px(146) > height - sky
        self._canvas, self._page, self._wide = canvas, page, px(24 if is_tight else 34)
        narrowest = px(136) if is_tight else px(100) + canvas.tx(56)
        self._reach = (narrowest + self._wide) // 2
        side = self._reach + self._wide // 2 + px(4 if is_tight else 10)
        most = max(2, (width - 2 * side) // narrowest + 1)
        sky -= px(30) if is_tight and height > px(400) else 0
        rows = max(-(-count // most), 2 if count > 3 else 1)
        self._columns = columns = -(-count // rows)
        wider = px(18) if columns < most else 0
        self._reach += wider
        self._stride = stride = min(px(360), (width - 2 * (side + wider)) // max(1, columns - 1))
        radius = px(58 if rows < 3 and stride > px(200) and height > px(560) else 48)
        radius, self._tall = (px(35), px(_SMALL_GUIDE)) if is_tight else (radius, px(_GUIDE))
        # A name at the end of a row keeps clear of the bend.
        rooms = [narrowest + wider if at in (0, columns - 1) else canvas.tx(230) for at in range(columns)]
        self._posts = [
            measure(canvas, it, radius, min(stride, rooms[at % columns]) - px(8), is_small=is_tight)
            for at, it in enumerate(page.stops)
        ]
        depth = max(it.depth for it in self._posts) + px(6)
        spare = max(0, height - sky - rows * (radius + depth) - px(8))
        self.sky = sky + min(spare // 2, max(0, px(165) - sky))
        spare -= self.sky - sky
        gap = min(spare // rows, px(130))
        self._rise = radius + depth + gap
        self.height = max(height - self.sky, rows * (radius + depth) + px(8))
        self._near = self.height - (height - self.sky) // 2
        left, bottom = (width - stride * (columns - 1)) // 2, self.height - depth - (spare - gap * (rows - 1)) // 2
        self._width, self._centers = width, []
        for row, column in (divmod(index, columns) for index in range(count)):
            self._centers.append(
                (left + stride * (columns - 1 - column if row % 2 else column), bottom - row * self._rise)
            )

    def rect_of_next(self) -> pygame.Rect:
        """Of the stop that comes next, or else of the first."""
        index = next((at for at, it in enumerate(self._page.stops) if it.button.emphasis == "gold"), 0)
        return self._posts[index].rect(self._centers[index])

    def draw_land(self, corner: Point) -> None:
        canvas, name, (x, y) = self._canvas, self._page.landscape, corner
        theme = canvas.preferences.theme
        colors, near, slope = palette(name, theme), self._near, canvas.px(36)
        canvas.fill(pygame.Rect(x, y, self._width, near), colors.ground)
        canvas.fill(pygame.Rect(x, y + near, self._width, self.height - near), colors.near)
        canvas.put(scenery.slope(colors.near, self._width, slope), (x, y + near - slope))
        road = list(self._stretches(colors))
        for picture, rect in (*road, *self._props([rect.inflate(0, -self._wide // 2) for _, rect in road])):
            canvas.put(picture, rect.move(corner))

    def draw_stops(self, corner: Point, hop: int) -> None:
        """``hop`` is how far the guide is off the ground."""
        for post, (x, y) in zip(self._posts, self._centers, strict=True):
            draw_stop(self._canvas, (corner[0] + x, corner[1] + y), post)
        for picture, rect in self._guide():
            if rect.centery + corner[1] >= self._canvas.clip.top:
                self._canvas.put(picture, rect.move(corner[0], corner[1] - hop))

    def _guide(self) -> Iterator[tuple[pygame.Surface, pygame.Rect]]:
        """On the right of the next stop, at which it points."""
        px = self._canvas.px
        for post, (x, y) in zip(self._posts, self._centers, strict=True):
            if self._page.guide is not None and post.stop.button.emphasis == "gold":
                picture = art.figure(self._page.guide, self._tall)
                yield picture, picture.get_rect(bottomleft=(x + post.radius - px(6), y + self._tall // 3))

    def _stretches(self, colors: Palette) -> Iterator[tuple[pygame.Surface, pygame.Rect]]:
        """It comes in from one edge, and goes on to another."""
        wide, (x, y) = self._wide, self._centers[0]
        stretches = [scenery.stretch(self._stride, wide, colors, is_down) for is_down in (False, True)]
        for index, end in enumerate(range(x, 0, -self._stride), 1):
            yield stretches[index % 2], stretches[0].get_rect(midright=(end, y))
        (x, y), last = self._centers[-1], len(self._centers) - 1
        goes_left = last // self._columns % 2
        onward = (
            range(x - self._stride, -self._stride, -self._stride) if goes_left else range(x, self._width, self._stride)
        )
        for index, start in enumerate(onward, last):
            yield stretches[index % 2], stretches[0].get_rect(midleft=(start, y))
        for index, ((x, y), (next_x, next_y)) in enumerate(zip(self._centers, self._centers[1:], strict=False)):
            if y == next_y:
                yield stretches[index % 2], stretches[0].get_rect(midleft=(min(x, next_x), y))
            else:
                is_left = index // self._columns % 2 == 1
                picture = scenery.bend(self._reach, self._rise, wide, colors, is_left)
                yield picture, picture.get_rect(left=x - picture.get_width() if is_left else x, top=next_y - wide)

    def _props(self, taken: list[pygame.Rect]) -> Iterator[tuple[pygame.Surface, pygame.Rect]]:
        """Strewn evenly, and always alike, wherever they touch nothing else."""
        canvas, apart = self._canvas, self._canvas.px(70)
        taken += [post.rect(center).inflate(6, 6) for post, center in zip(self._posts, self._centers, strict=True)]
        taken += [rect for _, rect in self._guide()]
        land = pygame.Rect(0, 0, self._width, self.height).inflate(-canvas.px(36), -canvas.px(8))
        for number, most in ((1, 4), (2, 2), (3, 5)):
            picture = scenery.prop(self._page.landscape, number, canvas.preferences.theme, canvas.scale)
            for step in range(number * _TRIES, (number + 1) * _TRIES):
                # The plastic number's sequence leaves no clumps and no rows.
                rect = picture.get_rect(
                    center=(land.x + step * 0.7549 % 1 * land.w, land.y + step * 0.5698 % 1 * land.h)
                )
                if most and land.contains(rect) and rect.collidelist(taken) < 0:
                    taken.append(rect.inflate(apart, apart))
                    most -= 1
                    yield picture, rect
