import pygame

from tutor.window.drawing import art


def test_strips_draw_the_same_picture_from_fewer_pixels():
    picture = art.render('<path d="M20 20L480 470" stroke="#C8471B" stroke-opacity=".9" stroke-width="11"/>', 500, 493)
    whole, pieced = (pygame.Surface(picture.get_size(), depth=32) for _ in range(2))
    whole.blit(picture, (0, 0))
    pieced.blits(strips := art.strips(picture, 39))
    assert whole.get_at((250, 245))[:3] != (0, 0, 0)
    assert pygame.image.tobytes(pieced, "RGB") == pygame.image.tobytes(whole, "RGB")
    assert sum(place.width * place.height for _, place in strips) < 500 * 493 / 5
