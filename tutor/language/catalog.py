"""A compiled gettext catalog.

`gettext.GNUTranslations` decodes every message at once, which takes several milliseconds of the start-up and more
memory than the file. This looks a message up in the file's own bytes when it is first asked for.
"""

import sys
from array import array
from bisect import bisect_left
from collections.abc import Callable
from functools import cached_property
from importlib import import_module

_LITTLE_ENDIAN = b"\xde\x12\x04\x95"
# The usual rules for the plural, which so need no parser at the start.
_RULES: dict[str, Callable[[int], int]] = {"(n != 1)": lambda n: n != 1, "(n > 1)": lambda n: n > 1}


class Catalog:
    """A message that it lacks comes back as it was given."""

    def __init__(self, data: bytes | None) -> None:
        """``data`` is a ``.mo`` file in UTF-8, or None for a catalog with nothing in it."""
        self._data = data or b""
        self._found: dict[str, str | None] = {}
        count, ids, translations = self._numbers(8, 3) if data else (0, 0, 0)
        # Each table has a length and a start for every message.
        self._ids, self._translations = self._numbers(ids, 2 * count), self._numbers(translations, 2 * count)
        self._starts = self._ids[1::2]

    def one(self, message: str, context: str | None = None) -> str:
        found = self._find(message if context is None else f"{context}\x04{message}")
        return message if found is None else found

    def counted(self, singular: str, plural: str, n: int) -> str:
        found = self._find(f"{singular}\0{plural}")
        return (singular if n == 1 else plural) if found is None else found.split("\0")[self._form(n)]

    def _numbers(self, start: int, count: int) -> "array[int]":
        numbers = array("I", self._data[start : start + 4 * count])
        if self._data.startswith(_LITTLE_ENDIAN) != (sys.byteorder == "little"):
            numbers.byteswap()
        return numbers

    def _find(self, key: str) -> str | None:
        if key not in self._found:
            self._found[key] = self._search(key.encode())
        return self._found[key]

    def _search(self, key: bytes) -> str | None:
        """The ids lie one after another, each ended by a zero. What is found may be only a part of one."""
        number = 0
        while number < len(self._starts) and (at := self._data.find(key + b"\0", self._starts[number])) >= 0:
            number = bisect_left(self._starts, at, number)
            if self._ids[2 * number : 2 * number + 2].tolist() == [len(key), at]:
                length, start = self._translations[2 * number : 2 * number + 2]
                return self._data[start : start + length].decode()
            number = bisect_left(self._starts, at + 1, number)
        return None

    @cached_property
    def _form(self) -> Callable[[int], int]:
        rule = (self._find("") or "").partition(" plural=")[2].partition("\n")[0].rstrip("; ")
        return _RULES.get(rule or "(n != 1)") or import_module("gettext").c2py(rule)
