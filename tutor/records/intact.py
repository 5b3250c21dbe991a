"""A CRC-32 of a class file's bytes, kept inside it. Checking its seal and each event takes many times longer."""

import sqlite3
import zlib
from pathlib import Path

from tutor.records.checking import CLASS_FORMAT

# JSON escapes these bytes, so no event has them.
_MARK, _SIZE = b"\1crc32\2", 4


def make_room(db: sqlite3.Connection) -> None:
    db.execute("CREATE TABLE intact (checksum BLOB)")
    db.execute("INSERT INTO intact VALUES (?)", (_MARK + bytes(_SIZE),))


def mark(path: Path) -> None:
    """Once SQLite is done with the file. Raises OSError."""
    with path.open("r+b") as file:
        data = file.read()
        if data.count(_MARK) == 1:
            file.seek(at := data.index(_MARK) + len(_MARK))
            file.write(_checksum(data, at))


def opened(data: bytes) -> sqlite3.Connection | None:
    """In memory, if the file is byte for byte as this format's writer left it."""
    at = data.find(_MARK) + len(_MARK)
    if at < len(_MARK) or int.from_bytes(data[60:64]) != CLASS_FORMAT or data[at : at + _SIZE] != _checksum(data, at):
        return None
    db = sqlite3.connect(":memory:")
    db.deserialize(data)
    return db


def _checksum(data: bytes, at: int) -> bytes:
    view = memoryview(data)
    return zlib.crc32(view[at + _SIZE :], zlib.crc32(view[:at])).to_bytes(_SIZE)
