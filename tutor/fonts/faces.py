"""What a font file can draw. Only its headings are read: fontTools would take seconds over a system's fonts."""

import os
import struct
from bisect import bisect_left
from functools import cache
from pathlib import Path
from typing import BinaryIO

_NEEDED_TO_EMBED = {b"OS/2", b"post", b"name"}
# In the licence bits: no embedding at all, not in part, and only as bitmaps.
_RESTRICTED, _ONLY_WHOLE_OR_BITMAPS = 0x2, 0x300
# Platform, encoding and format of the maps from Unicode. The first two reach beyond 16 bits.
_MAPS = ((3, 10, 12), (0, 4, 12), (3, 1, 4), *((0, encoding, 4) for encoding in range(4)))


class Face:
    """A font, or the first of a collection, which is the only one that pygame opens."""

    def __init__(self, path: Path, file: BinaryIO) -> None:
        self.path, tables = path, _tables(file)

        def read(name: bytes) -> bytes:
            start, length = tables[name]
            file.seek(start)
            return file.read(length)

        if not {b"glyf", b"CFF ", b"CFF2"} & set(tables) or b"sbix" in tables:
            raise ValueError("it has pictures of one size, and no outlines")
        weight, licence = struct.unpack_from(">4xH2xH", read(b"OS/2")) if b"OS/2" in tables else (400, 0)
        self.is_bold, self.is_italic = weight >= 600, bool(read(b"head")[45] & 2)
        is_allowed = licence & 0xF != _RESTRICTED and not licence & _ONLY_WHOLE_OR_BITMAPS
        self.can_be_embedded = is_allowed and set(tables) >= _NEEDED_TO_EMBED and b"CFF2" not in tables
        self._starts, self._ends = _ranges(read(b"cmap"))
        self._found: set[str] = set()

    def has(self, letters: str) -> bool:
        for letter in set(letters) - self._found:
            at = bisect_left(self._ends, ord(letter))
            if at == len(self._ends) or self._starts[at] > ord(letter):
                return False
            self._found.add(letter)
        return True


@cache
def read_face(path: Path) -> Face | None:
    """None for a file that is damaged, or of no use."""
    try:
        with path.open("rb") as file:
            return Face(path, file)
    except (OSError, ValueError, LookupError, struct.error):
        return None


def _tables(file: BinaryIO) -> dict[bytes, tuple[int, int]]:
    """The start and length of each."""
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    heading = file.read(16)
    file.seek(struct.unpack_from(">I", heading, 12)[0] if heading.startswith(b"ttcf") else 0)
    (count,) = struct.unpack(">4xH6x", file.read(12))
    tables = {name: (start, length) for name, start, length in struct.iter_unpack(">4s4xII", file.read(16 * count))}
    if any(start + length > size for start, length in tables.values()):
        raise ValueError("it is cut short")
    return tables


def _ranges(cmap: bytes) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The first and last codes of each range of characters that have a glyph."""
    (count,) = struct.unpack_from(">2xH", cmap)
    listed = struct.iter_unpack(">HHI", cmap[4 : 4 + 8 * count])
    maps = {(platform, encoding, cmap[start + 1]): start for platform, encoding, start in listed}
    kind = [it for it in _MAPS if it in maps][0]  # noqa: RUF015 - A font with none must raise a LookupError.
    table = cmap[maps[kind] :]
    if kind[2] == 12:
        groups = struct.unpack_from(f">{3 * struct.unpack_from('>12xI', table)[0]}I", table, 16)
        return groups[::3], groups[1::3]
    count = struct.unpack_from(">6xH", table)[0] // 2
    places = (14, 16 + 2 * count, 16 + 6 * count)
    ends, starts, offsets = (struct.unpack_from(f">{count}H", table, at) for at in places)
    ranges: list[tuple[int, int]] = []
    for index, (start, end, offset) in enumerate(zip(starts, ends, offsets, strict=True)):
        if end == start == 0xFFFF:  # It only closes the table.
            continue
        if offset:  # Such a range lists its glyphs, and may have holes.
            glyphs = struct.unpack_from(f">{end - start + 1}H", table, 16 + 6 * count + 2 * index + offset)
            ranges += ((code, code) for code, glyph in enumerate(glyphs, start) if glyph)
        else:
            ranges.append((start, end))
    return tuple(start for start, _ in ranges), tuple(end for _, end in ranges)
