"""Paints and presents only what has changed.

Painters lay out their whole page for every frame, and touch no pixel: the canvas notes each thing to be painted as a
daub. The list is compared with the one on the screen. Wherever a daub has come, gone or changed its turn, all that lies
there is painted again, from the ground up. So a painter need not know what has changed, and cannot leave a stale pixel.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

import pygame

Area = tuple[int, int, int, int]


class Daub(NamedTuple):
    """Equal daubs give equal pixels. A picture is equal only to itself."""

    paint: Callable[..., object]
    """It is called with the surface, the place and the details."""
    place: Area
    details: tuple[Hashable, ...]
    clip: Area
    """The part of its place that shows."""


class Screen:
    """What the window shows. The first daub of a frame must cover all of it."""

    def __init__(self) -> None:
        self._shown: Sequence[Daub] = ()

    def forget(self) -> None:
        """For when the system may have lost the pixels."""
        self._shown = ()

    def show(self, display: pygame.Surface, daubs: Sequence[Daub]) -> None:
        shown, self._shown = self._shown, ()  # If painting fails half way, nothing is known to be there.
        whole = pygame.Rect(daubs[0].place)
        if whole != display.get_rect():  # A page that is larger than its window is reduced.
            paint(page := pygame.Surface(whole.size, depth=32), daubs, [whole])
            display.blit(pygame.transform.smoothscale(page, display.get_size()), (0, 0))
            pygame.display.flip()
        elif not shown or shown[0] != daubs[0]:
            paint(display, daubs, [whole])
            pygame.display.flip()
        elif areas := _merged(_changes(shown, daubs)):
            paint(display, daubs, areas)
            pygame.display.update(areas)
        self._shown = daubs


def paint(surface: pygame.Surface, daubs: Sequence[Daub], areas: Sequence[pygame.Rect]) -> None:
    clips = [pygame.Rect(daub.clip) for daub in daubs]
    try:
        for area in areas:
            for index in area.collidelistall(clips):
                daub = daubs[index]
                surface.set_clip(area.clip(clips[index]))
                daub.paint(surface, pygame.Rect(daub.place), *daub.details)
    finally:
        surface.set_clip(None)


def _changes(old: Sequence[Daub], new: Sequence[Daub]) -> Iterator[Area]:
    """Of all daubs but those that both lists have in the same order."""
    turns, last = {daub: turn for turn, daub in reversed(list(enumerate(old)))}, -1
    for daub in new:
        turn = turns.get(daub, -1)
        if turn > last:
            yield from (passed.clip for passed in old[last + 1 : turn])
            last = turn
        else:
            yield daub.clip
    yield from (passed.clip for passed in old[last + 1 :])


def _merged(changes: Iterator[Area]) -> list[pygame.Rect]:
    """So that no pixel is painted twice."""
    areas: list[pygame.Rect] = []
    for area in map(pygame.Rect, changes):
        while (index := area.collidelist(areas)) >= 0:
            area.union_ip(areas.pop(index))
        areas.append(area)
    return areas
