"""The command line, with its help and its errors in the user's language."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any

from tutor import __version__
from tutor.language.language import Language
from tutor.language.locales import LOCALES, SOURCE, match
from tutor.text import Text, msg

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
    msg("ignored explicit argument %r"),
    msg("invalid choice: %(value)r (choose from %(choices)s)"),
    msg("the following arguments are required: %s"),
    msg("one of the arguments %s is required"),
    msg("not allowed with argument %s"),
)


def glance(argv: list[str]) -> tuple[str | None, Path | None]:
    """``--lang`` and ``--data-dir``, which decide the language in which the rest is parsed."""
    words = [part for word in argv for part in (word.split("=", 1) if word.startswith("--") else [word])]
    values = dict(pairwise(words))
    folder = values.get("--data-dir")
    return match(values.get("--lang", "")), Path(folder).expanduser() if folder else None


def parse(argv: list[str], language: Language) -> argparse.Namespace:
    """Exits with status 2 on wrong usage."""
    with _argparse_in(language):
        parser, why = _parsers(language)
        arguments = parser.parse_args(argv)
        if arguments.command == "why" and arguments.move is None and (arguments.fen or not arguments.json):
            why.error(language.plain(msg("give a position in quotes and a move, or only --json")))
        return arguments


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


def _parsers(language: Language) -> tuple[argparse.ArgumentParser, argparse.ArgumentParser]:
    say = language.plain

    def option(parser: argparse.ArgumentParser, name: str, purpose: Text, **more: Any) -> None:
        parser.add_argument(name, help=say(purpose), **more)

    def common(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
        languages = (*LOCALES, SOURCE)
        option(
            parser, "--lang", msg("the language for this run"), choices=languages, type=lambda tag: match(tag) or tag
        )
        option(parser, "--data-dir", msg("the folder where progress is kept"), metavar=say(msg("FOLDER")))
        return parser

    def command(name: str, purpose: Text) -> argparse.ArgumentParser:
        return common(commands.add_parser(name, help=say(purpose), description=say(purpose), allow_abbrev=False))

    parser = common(
        argparse.ArgumentParser(
            "tutor", description=say(msg("Learn the rules of chess, step by step.")), allow_abbrev=False
        )
    )
    option(parser, "--lesson", msg("open this lesson, such as rook or castling"), metavar="ID")
    option(parser, "--text", msg("use the terminal instead of a window"), action="store_true")
    plain = msg("use the terminal, in sentences that suit a screen reader")
    option(parser, "--plain", plain, action="store_true")
    option(parser, "--version", msg("show the version and exit"), action="version", version=__version__)
    commands = parser.add_subparsers(
        dest="command", title=say(msg("commands")), metavar=say(msg("COMMAND")), prog="tutor"
    )

    play = command("play", msg("play a game or a mini-game"))
    game = msg("a mini-game such as pawn-war, or free-board; by default, a full game")
    option(play, "game", game, nargs="?", default="chess", metavar=say(msg("GAME")))
    option(play, "--level", msg("play against the computer at this level"), choices=("1", "2", "3", "4"))
    option(play, "--two-players", msg("two people play at this computer"), action="store_true")
    option(play, "--fen", msg("the position, as a FEN in quotes"))
    option(play, "--no-coach", msg("play without the coach"), action="store_true")
    option(play, "--text", msg("use the terminal instead of a window"), action="store_true", default=argparse.SUPPRESS)
    option(play, "--plain", plain, action="store_true", default=argparse.SUPPRESS)

    why = command("why", msg("say whether a move is legal, and why not"))
    option(why, "fen", msg("the position, as a FEN in quotes"), nargs="?", metavar="FEN")
    option(why, "move", msg("the move, such as e2e4"), nargs="?", metavar=say(msg("MOVE")))
    option(why, "--after", msg("moves to play first, in quotes"), default="", metavar=say(msg("MOVES")))
    option(why, "--json", msg("answer in JSON; with no position, read one question per line"), action="store_true")

    puzzles = command("puzzles", msg("print generated puzzles as a lesson file"))
    topic = puzzles.add_mutually_exclusive_group(required=True)
    pieces = ("rook", "bishop", "queen", "knight", "pawn", "king")
    topic.add_argument("--piece", help=say(msg("the piece to practise")), choices=pieces)
    topic.add_argument("--rule", help=say(msg("the lesson to practise, such as castling")), metavar="ID")
    option(puzzles, "--kind", msg("one goal, such as mate; by default, each in turn"), metavar=say(msg("GOAL")))
    option(puzzles, "--level", msg("how hard; by default, the easiest"), choices=("1", "2", "3", "4", "5"))
    option(puzzles, "--count", msg("how many puzzles; by default, 10"), default="10", metavar="N")
    option(puzzles, "--seed", msg("any word or number; the same one gives the same puzzles"), metavar="S")
    option(puzzles, "--json", msg("print one JSON object per step"), action="store_true")

    speak = command("say", msg("speak as the tutor would, to try the voice"))
    option(speak, "words", msg("what to say, in quotes"), metavar=say(msg("TEXT")))
    wav = msg("save the speech in this WAV file instead of playing it")
    option(speak, "-o", wav, dest="output", type=Path, metavar=say(msg("FILE")))

    check = command("check", msg("prove that lessons are sound"))
    paths = msg("lesson files or folders; by default, the built-in course")
    option(check, "paths", paths, nargs="*", type=Path, metavar=say(msg("PATH")))
    option(check, "--json", msg("print one JSON object per step"), action="store_true")
    return parser, why
