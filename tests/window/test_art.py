import pygame
import pytest

from tutor.window.drawing import art, brushes
from tutor.window.system.display import open_display


@pytest.mark.parametrize(
    "way",
    [
        [(20, 20), (480, 470)],
        [(480, 20), (20, 470)],
        [(20, 250), (480, 250)],
        [(250, 470), (250, 20)],
        [(100, 400), (100, 240), (180, 240)],
    ],
)
def test_strips_draw_the_same_picture_from_fewer_pixels(way):
    points = " ".join(f"{x},{y}" for x, y in way)
    body = f'<polyline points="{points}" fill="none" stroke="#C8471B" stroke-opacity=".9" stroke-width="22"/>'
    whole, pieced = (pygame.Surface((500, 493), depth=32) for _ in range(2))
    whole.blit(art.render(body, 500, 493), (0, 0))
    pieced.blits(strips := list(art.strips(body, way, 16)))
    shades = zip(*(pygame.image.tobytes(it, "RGB") for it in (whole, pieced)), strict=True)
    assert max(abs(one - other) for one, other in shades) < 128  # A long edge drifts by part of a pixel. A hole is 180.
    assert whole.get_at([(a + b) // 2 for a, b in zip(*way[:2], strict=True)])[:3] != (0, 0, 0)
    assert sum(place.width * place.height for _, place in strips) < 500 * 493 / 5


@pytest.mark.parametrize("rect", [(-30, -20, 400, 100), (13, 7, 531, 199), (590, 290, 50, 50), (40, 40, 0, 9)])
def test_a_fill_covers_its_rectangle_within_the_clip_and_no_more(rect):
    open_display((800, 600))
    surface, clip = pygame.Surface((600, 300), depth=32), pygame.Rect(0, 10, 600, 285)
    surface.set_clip(clip)
    brushes.fill(surface, pygame.Rect(rect), "#FFFFFF")
    filled, wanted = pygame.mask.from_threshold(surface, (255, 255, 255), (1, 1, 1, 255)), clip.clip(rect)
    assert filled.get_bounding_rects() == ([wanted] if wanted else [])
    assert filled.count() == wanted.width * wanted.height
