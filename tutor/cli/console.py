"""Makes the standard streams safe for any console, such as a Windows one with a legacy code page."""

import codecs
import io
import os
import sys
import unicodedata

_STAND_INS = dict.fromkeys("“”«»", '"') | {
    "…": "...",
    "·": "-",
    "¿": "",
    "¡": "",
    "\u2013": "-",
    "\u2014": "-",
    "\u2019": "'",
}


def _nearest(error: UnicodeError) -> tuple[str, int]:
    """A letter that the code page lacks loses its accent, which reads better than a question mark."""
    if not isinstance(error, UnicodeEncodeError):
        return codecs.replace_errors(error)  # type: ignore[return-value]
    letter = error.object[error.start]
    bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _STAND_INS.get(letter, bare or "?"), error.start + 1


def prepare_streams() -> None:
    codecs.register_error("nearest", _nearest)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives pipes and files a legacy code page, which no reader of JSON or YAML expects.
            legacy = sys.platform == "win32" and not stream.isatty() and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if legacy else None, errors="nearest")
