"""A line of a Lucas Chess ``.fns`` file: ``FEN|label|solution|the game that it is from``."""

import re

from tutor.rules.letters import LETTERS
from tutor.rules.pgn import Variation, WrittenGame, read_games
from tutor.rules.scoresheet import FIGURINES, NUMBER, as_typed, bare

_LINE = re.compile(r"\s*+((?:\w{1,12}/){5,9}\w{1,12}[-\w \t]{0,40}+)\|")
# Lucas Chess leaves the field of the castling rights empty where there are none.
_NO_RIGHTS = re.compile(r"(?<= [wb])(?= (?:-|[a-h][36]) \d+ \d+$)")
_BREAK = re.compile(r"</?(?:br|p|div|li|tr|h\d|hr)\b[^<>]*+>", re.IGNORECASE)
_MARKUP = re.compile(r"</?[a-z][^<>]*+>|<!--[^<>]*+>|\*\*", re.IGNORECASE)
_MOVE = re.compile(
    rf"(?<![^\W\d])(?:(?P<piece>[KQRBNDTAC{FIGURINES}kqrnt])[\ufe0e\ufe0f]?)?(?P<origin>[a-h]?[1-8]??)[-x:]?"
    r"(?P<target>[a-h][1-8])(?P<mate>(?:=?[A-Z])?(?:#|\+\+))?|(?P<castling>\b[O0]-[O0]\b)"
)
_MATE_IN_THREE = re.compile(r"mate (?:in|em|en) (?:3|three|tr[eê]s)\b", re.IGNORECASE)


def read_fns(line: str, number: int = 1) -> WrittenGame | None:
    """The line as an exercise for the side to move, or None if it is of another kind."""
    if (found := _LINE.match(as_typed(line[:200]))) is None:
        return None
    fen = _NO_RIGHTS.sub(" -", " ".join(found[1].split()))
    label, solution, *_ = *line.split("|")[1:], ""
    if not solution.strip() and re.match(rf"\s*{NUMBER} ?\S{{0,3}}[a-h][1-8]", label[:30]):
        label, solution = "", label
    game = next(read_games(_MARKUP.sub("", _BREAK.sub(" ", solution))), WrittenGame(number))
    for side in (game.main, *(side for move in game.main.moves for side in move.variations)):
        for move in side.moves:
            move.line = number
    tags = {"fen": fen, "chaptermode": "gamebook", "orientation": "black" if " b" in fen else "white"}
    if not game.main.moves:
        tags["termination"] = "mate in 3" if _MATE_IN_THREE.search(label) else "mate in 2"
    main = Variation([_text(label, game), *game.main.comments], game.main.moves)
    return WrittenGame(number, tags, main, game.unclosed and number, game.tokens)


def _text(label: str, solution: WrittenGame) -> str:
    """Each line of the label as a sentence, but for any that names the first move, or with no solution a mate."""
    import html  # Its table of names takes half a MiB, and only this kind of file needs it.

    answer = _MOVE.match(bare(solution.main.moves[0].word)[0]) if solution.main.moves else None

    def tells(line: str) -> bool:
        return any(_same(named, answer) if answer else named["mate"] for named in _MOVE.finditer(as_typed(line)))

    lines = (html.unescape(_MARKUP.sub("", line)).strip() for line in _BREAK.split(label))
    return " ".join(f"{line}." if line[-1].isalnum() else line for line in lines if line and not tells(line))


def _same(one: re.Match[str], other: re.Match[str]) -> bool:
    """Whether they can be one move. A label is often in another language than its solution."""
    return one["target"] == other["target"] and not _movers(one).isdisjoint(_movers(other))


def _movers(move: re.Match[str]) -> set[int]:
    """The kinds of piece that may be meant, counted from the pawn as 0."""
    origin = move["origin"] or ""
    alphabets = (*LETTERS.values(), FIGURINES[:6], FIGURINES[6:])
    letter = (move["piece"] or origin[:1]).upper()
    named = {letters.index(letter) for letters in alphabets if letter and letter in letters}
    if move["piece"]:
        return named
    # With no capital, it is a pawn, a piece in a small letter, or two squares.
    return set(range(6)) if len(origin) == 2 and origin[1].isdigit() else named | {0}
