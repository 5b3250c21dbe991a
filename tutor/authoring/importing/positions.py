"""Lists of FEN, EPD or FNS, one position a line. Each is read as a game, which it then shares everything with."""

import re
from collections.abc import Iterator

from tutor.authoring.importing.items import Item, refused
from tutor.rules.fns import read_fns
from tutor.rules.pgn import Variation, Written, WrittenGame
from tutor.rules.scoresheet import as_typed, move_words
from tutor.text import msg

# The fields are taken loosely, so that a faulty one is refused and not mistaken for the start of a comment.
_POSITION = re.compile(
    r"""[\s"']*+(?:\d{1,6}[.):,;]?\s+)?"""
    r"(?P<fen>(?:\w{1,12}/){5,9}\w{1,12}(?:\s+\w\b(?:\s+[-A-HKQa-hkq]{1,4}(?![\w-])"
    r"(?:\s+(?:-|[a-h]\d\b)(?:\s+\d+(?![\w.])){0,2})?)?)?)(?P<rest>.*)"
)
_OPERATION = re.compile(r'\s*+([a-z]\w{1,14})\s++((?>"[^"]*+"|[^;"])*+)(?:;|$)')
_OPCODES = re.compile(r"\s*(bm|am|dm|pv|sm|id|c\d|ac[dns]|ce|hmvc|fmvn)\s")


def is_position(line: str) -> bool:
    return _POSITION.match(line) is not None


def read_positions(text: str) -> Iterator[WrittenGame | Item]:
    """A game for each position, and an item for whatever is left out."""
    for number, line in enumerate(text.split("\n"), 1):
        if game := read_fns(line, number):
            yield game
        elif found := _POSITION.match(as_typed(line)):
            yield from _position(number, found["fen"], found["rest"])
        elif line.strip(" \t,;") and not line.lstrip().startswith(("#", "%", ";", "//", "```")):
            yield refused(number, msg("This line does not start with a FEN, so it is left out."))


def _position(line: int, fen: str, rest: str) -> Iterator[WrittenGame | Item]:
    game = WrittenGame(line, {"fen": " ".join(fen.split())})
    rest = rest.lstrip(" \t;,")
    if not _OPCODES.match(rest):
        game.main.comments.append(rest.strip(" \t;,#\"'"))
        yield game
        return
    operations, at = {}, 0
    while found := _OPERATION.match(rest, at):
        operations[found[1]], at = found[2].strip().strip('"'), found.end()
    best = move_words(operations.get("bm", operations.get("sm", "")))
    moves = move_words(operations.get("pv", "")) or best
    if len(best) > 1:
        moves = []
        yield refused(line, msg("This position has several best moves, and a line has only one. They are left out."))
    game.tags |= {"chaptername": operations.get("id", ""), "termination": f"mate in {operations.get('dm')}"}
    game.main = Variation([operations.get("c0", "")], [Written(word, line) for word in moves])
    yield game
