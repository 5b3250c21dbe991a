"""What can be read from the command line without argparse, whose parsers would slow the usual start."""

from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, cast

from tutor.cli.paths import typed_path
from tutor.language.locales import match

if TYPE_CHECKING:
    from argparse import Namespace


def glance(argv: list[str]) -> tuple[str | None, Path | None]:
    """``--lang`` and ``--data-dir``, which decide the language in which the rest is parsed."""
    words = [part for word in argv for part in (word.split("=", 1) if word.startswith("--") else [word])]
    values = dict(pairwise(words))
    folder = values.get("--data-dir")
    return match(values.get("--lang", "")), typed_path(folder) if folder else None


def usual_start(argv: list[str]) -> "Namespace | None":
    """What the parser would give, if there is nothing but those two options, each once and with a sound value."""
    values = dict(zip(argv[::2], argv[1::2], strict=False))
    if 2 * len(values) != len(argv) or any(it.startswith("-") for it in values.values()):
        return None
    folder, code = values.pop("--data-dir", None), match(values.get("--lang", ""))
    if list(values) != (["--lang"] if code else []):
        return None
    others = dict.fromkeys(("command", "lesson", "lessons", "learner"))
    return cast("Namespace", SimpleNamespace(lang=code, data_dir=folder, text=False, plain=False, **others))
