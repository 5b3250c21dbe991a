"""Finds the sound events in a damaged file.

SQLite gives up on a whole file for one bad byte in its header, schema or tree, so this trusts none of them. It looks
for the pattern with which an event's row begins, and decodes the row as https://sqlite.org/fileformat2.html describes.
"""

import math
import re
import struct
from collections.abc import Iterator
from typing import Any

from tutor.records.database import PAGE
from tutor.records.events import Event, checksum, makes_sense

# A row starts with its header's length and each column's type: the id, three texts, two numbers, the body, a checksum.
_TEXT, _INTEGER = rb"[\x81-\xff]{0,3}[\x00-\x7f]", rb"[\x01-\x06\x08\x09]"
_TYPES = rb"(?:%b){3}%b[\x01-\x09]%b%b?" % (_TEXT, _INTEGER, _TEXT, _INTEGER)
_ROW = re.compile(rb"M(?<=[\x08-\x10]M)(?=%b[0-9a-f]{32})" % _TYPES)  # M is the type of a text of 32 bytes.
_WIDTHS = (0, 1, 2, 3, 4, 6, 8, 8, 0, 0)
_FLOAT, _ZERO, _FIRST_TEXT = 7, 8, 13
# How much of a row stays on its own page. The rest goes on in a chain of others.
_MOST, _LEAST = (PAGE - 12) * 64 // 255 - 23, (PAGE - 12) * 32 // 255 - 23


def carve(data: bytes) -> tuple[list[Event], list[Event]]:
    """The events whose checksums hold, and those of a file from before there were checksums that make sense."""
    proved: list[Event] = []
    unproved: list[Event] = []
    for found in _ROW.finditer(data):
        try:
            row = _row(data, found.start() - 1)
            event: Any = (*row[:5], float(row[5]), row[6])
        except (ValueError, IndexError):
            continue
        if makes_sense(event) and row[7:] in ([], [checksum(event)]):
            (proved if row[7:] else unproved).append(event)
    # In a file with checksums, a row that seems to have none is damage.
    return (proved, []) if proved else ([], unproved)


def _row(data: bytes, start: int) -> list[Any]:
    types = list(_numbers(data[start + 1 : start + data[start]]))
    widths = [_WIDTHS[it] if it < _FIRST_TEXT else (it - _FIRST_TEXT) // 2 for it in types]
    payload, at, row = _payload(data, start, data[start] + sum(widths)), data[start], list[Any]()
    for kind, width in zip(types, widths, strict=True):
        field, at = payload[at : at + width], at + width
        if kind >= _FIRST_TEXT:
            row.append(field.decode())
        elif kind == _FLOAT:
            row.append(struct.unpack(">d", field)[0])
        else:
            row.append(kind - _ZERO if kind >= _ZERO else int.from_bytes(field, signed=True))
    return row


def _numbers(data: bytes) -> Iterator[int]:
    """Seven bits to the byte, with the eighth set on all but the last."""
    number = 0
    for byte in data:
        number = number << 7 | byte & 0x7F
        if byte < 0x80:
            yield number
            number = 0


def _payload(data: bytes, start: int, size: int) -> bytes:
    here = size if size <= _MOST else _LEAST + (size - _LEAST) % (PAGE - 4)
    here = here if here <= _MOST else _LEAST
    payload, link = bytearray(data[start : start + here]), start + here
    for _ in range(math.ceil((min(size, len(data)) - here) / (PAGE - 4))):
        link = (int.from_bytes(data[link : link + 4]) - 1) * PAGE
        payload += data[link + 4 : link + PAGE]
    if len(payload) < size:
        raise ValueError("cut short")
    return bytes(payload[:size])
