"""Reads the command line, with its help and its errors in the user's language."""

import argparse
import re
from collections.abc import Iterator
from contextlib import contextmanager

from tutor.cli.commands import parsers
from tutor.cli.paths import expanded, only_match
from tutor.language.language import Language
from tutor.text import UsageError, msg

# The messages of argparse itself that these commands can bring up.
_ARGPARSE = (
    msg("usage: "),
    msg("options"),
    msg("positional arguments"),
    msg("show this help message and exit"),
    msg("%(prog)s: error: %(message)s\n"),
    msg("argument %(argument_name)s: %(message)s"),
    msg("unrecognized arguments: %s"),
    msg("expected one argument"),
    msg("expected at least one argument"),
    msg("ignored explicit argument %r"),
    msg("invalid choice: %(value)r (choose from %(choices)s)"),
    msg("the following arguments are required: %s"),
    msg("one of the arguments %s is required"),
    msg("not allowed with argument %s"),
)


def parse(argv: list[str], language: Language) -> argparse.Namespace:
    """Exits with status 2 on wrong usage."""
    with _argparse_in(language):
        parser = parsers(language)
        arguments = parser["tutor"].parse_args(argv)
        if arguments.command == "why" and arguments.fen is None and not arguments.json:
            parser["why"].error(
                language.plain(msg("give a position in quotes, with or without a move, or only --json"))
            )
    for name in {"paths", "files"} & vars(arguments).keys():
        setattr(arguments, name, expanded(getattr(arguments, name)))
    if arguments.command == "import" or getattr(arguments, "action", None) == "add":
        arguments.file = only_match(arguments.file)
    return arguments


def read_count(text: str, most: int) -> int:
    """The value of ``--count``."""
    if not (re.fullmatch(r"[0-9]{1,6}", text) and 1 <= int(text) <= most):
        why = msg("“{text}” will not do for --count. Write a number from 1 to {most}.", text=text, most=most)
        raise UsageError(why)
    return int(text)


@contextmanager
def _argparse_in(language: Language) -> Iterator[None]:
    """argparse has no other way in for a catalog than the name that it binds gettext to."""
    known = {text.id: language.template(text) for text in _ARGPARSE}
    original = vars(argparse)["_"]
    vars(argparse)["_"] = lambda message: known.get(message, message)
    try:
        yield
    finally:
        vars(argparse)["_"] = original
