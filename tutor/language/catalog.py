"""A compiled gettext catalog.

`gettext.GNUTranslations` decodes every message at once, which takes several milliseconds of the start-up. This only
finds where each one lies, and decodes those that are asked for.
"""

import gettext
import struct
from collections.abc import Callable
from functools import cached_property

_LITTLE_ENDIAN = b"\xde\x12\x04\x95"


class Catalog:
    """A message that it lacks comes back as it was given."""

    def __init__(self, data: bytes | None) -> None:
        """``data`` is a ``.mo`` file in UTF-8, or None for a catalog with nothing in it."""
        self._data = data or b""
        self._numbers: dict[bytes, int] = {}
        if data:
            order = "<" if data.startswith(_LITTLE_ENDIAN) else ">"
            count, *tables = struct.unpack_from(f"{order}3I", data, 8)
            ids, self._places = (struct.unpack_from(f"{order}{2 * count}I", data, at) for at in tables)
            self._numbers = {data[ids[at + 1] : ids[at + 1] + ids[at]]: at for at in range(0, 2 * count, 2)}

    def one(self, message: str, context: str | None = None) -> str:
        found = self._find(message if context is None else f"{context}\x04{message}")
        return message if found is None else found

    def counted(self, singular: str, plural: str, n: int) -> str:
        found = self._find(f"{singular}\0{plural}")
        return (singular if n == 1 else plural) if found is None else found.split("\0")[self._form(n)]

    def _find(self, key: str) -> str | None:
        if (at := self._numbers.get(key.encode())) is None:
            return None
        length, start = self._places[at : at + 2]
        return self._data[start : start + length].decode()

    @cached_property
    def _form(self) -> Callable[[int], int]:
        rule = (self._find("") or "").partition(" plural=")[2].partition("\n")[0].rstrip("; ")
        return gettext.c2py(rule or "n != 1")
