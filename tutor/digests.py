"""SHA-256 from Python's own small module where it has one, since `hashlib` loads OpenSSL, which takes 4 MiB."""

import sys
from collections.abc import Iterable
from importlib import import_module

try:
    _sha256 = import_module("_sha256" if sys.version_info < (3, 12) else "_sha2").sha256
except ImportError:
    _sha256 = import_module("hashlib").sha256


def sha256(parts: Iterable[bytes]) -> str:
    """Of the parts one after another, in hexadecimal."""
    found = _sha256()
    for part in parts:
        found.update(part)
    return str(found.hexdigest())
