"""The one album of pictures that have been made, which is bounded by their bytes. It is for the window's thread."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec
from weakref import WeakValueDictionary

import pygame

P = ParamSpec("P")

# Pictures grow with the window, so the bound is a share of the bytes of its own pixels.
_SHARE, _LEAST = 0.75, 1_500_000


class _Album:
    """It holds the pictures that were used last. One that something else holds, as the screen does with all that it
    shows, is found too. So a page with more than the bound is not made anew for every frame."""

    def __init__(self) -> None:
        self._alive: WeakValueDictionary[Hashable, pygame.Surface] = WeakValueDictionary()
        self._held: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self.bytes = 0

    def find(self, key: Hashable) -> pygame.Surface | None:
        if (picture := self._held.get(key)) is not None:
            self._held.move_to_end(key)
        elif (picture := self._alive.get(key)) is not None:
            self.hold(key, picture)
        return picture

    def hold(self, key: Hashable, picture: pygame.Surface) -> None:
        self._alive[key] = self._held[key] = picture
        self.bytes += _bytes(picture)
        window = pygame.display.get_surface()
        while self.bytes > max(_LEAST, 0 if window is None else _SHARE * _bytes(window)):
            self.bytes -= _bytes(self._held.popitem(last=False)[1])

    def clear(self) -> None:
        self._alive.clear()
        self._held.clear()
        self.bytes = 0


ALBUM = _Album()


def kept(make: Callable[P, pygame.Surface]) -> Callable[P, pygame.Surface]:
    """The same arguments give the same picture, which must never be drawn on."""

    @wraps(make)
    def fetch(*args: P.args, **options: P.kwargs) -> pygame.Surface:
        key = make, args, *options.items()
        if (picture := ALBUM.find(key)) is None:
            ALBUM.hold(key, picture := make(*args, **options))
        return picture

    return fetch


def _bytes(picture: pygame.Surface) -> int:
    return 4 * picture.get_width() * picture.get_height()
