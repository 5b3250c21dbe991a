"""What people write round a move: its number, signs, words for check and en passant, and the result."""

import re

FIGURINES = "♙♘♗♖♕♔♟♞♝♜♛♚"
_TYPESET = str.maketrans(dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-") | {"\u2026": "...", "\u00d7": "x"})
_SELECTORS = dict.fromkeys((0xFE0E, 0xFE0F))

_CHECK = "xeque|cheque|jaque|check"
_SAID = (
    r"¡?(?i:(?:[ea]\. ?p|[ea]/?p|n\.p)\.?|en[ -]?passant|al[ -]paso|na[ -]passagem"
    rf"|(?:\b(?:e|y|and) )?(?:(?:{_CHECK})(?:[ -]?mate)?|mate)|ch"
    r"|stalemate|afogado|afogamento|ahogado|draw|empate|tablas)(?!\w)"
)
# Text copied from a book in a chess font has ², ³ and µ for ⩲, ⩱ and ∓.
_SIGN = r"[-+#!?¡¿=/.~²³µ†‡≠±∓⩲⩱∞‼⁇⁉⁈□⊙⨀↑→⇆⇄∆]"
# A group that is repeated possessively is atomic, (?>...)*+, since early Python 3.11 matches (?:...)*+ wrongly.
REMARK = rf"(?:[(\[] ?(?>{_SAID}|{_SIGN})++ ?[)\]]|{_SAID}|\$\d+)"
"""Words about a move, which do not change it."""
NUMBER = r"(?:\d{1,4} ?\.+(?: ?\.\.+)?(?:-(?!-))?|[1-9]\d{0,3}-(?=[A-Za-z]))"
_HALF = r"(?:½|1/2|0[.,]5)"
_SCORE = rf"(?:1 ?[-:x] ?0|0 ?[-:x] ?1|{_HALF}(?: ?[-:x] ?{_HALF})?|\*)(?![\w/]|-\w)"
RESULT = rf"(?:\({_SCORE}\)|{_SCORE})"
_UNBROKEN = rf"(?>[^\s(),;{{\[$+#]|[+#](?!{_SCORE}))"
_LETTER = rf"[A-Za-z{FIGURINES}][\ufe0e\ufe0f]?"
_SPACED_PROMOTION = (
    r"(?:[a-h][27]?[-x:]?)?[a-h][18]"
    rf"(?: ?= ?{_LETTER}| [QRBNDTAC]|=? ?[(\[] ?=?{_LETTER} ?[)\]])(?![-:]?\w)"
)
_SPACED_START = rf"[{FIGURINES}][\ufe0e\ufe0f]? |[O0] - (?:[O0] - )?(?=[O0])"
WORD = (
    rf"(?:{_SPACED_PROMOTION}{_UNBROKEN}*+|(?:{_SPACED_START})?{_UNBROKEN}++)"
    rf"(?: ?\({_LETTER}\){_UNBROKEN}*+)?[+#]?"
)
"""What should be a move, with its promotion even in brackets or after a space. A result joined to it is left off."""

_WORDS = re.compile(rf"{REMARK}|{RESULT}|{NUMBER}|\d{{1,4}}\)|({WORD}|[^\s,;])")
_NO_MOVE = re.compile(rf"\d+|(?!--$)(?>{_SIGN}|{REMARK})++")
_HEAD = re.compile(rf"\s*(?:{NUMBER}|\d{{1,4}}\)|\.\.+)? ?[¡¿]*")
_TAIL = re.compile(rf"(?>{REMARK}|(?<=[ +#]){RESULT}|{_SIGN}|[\s,;])*+")
_EVALUATION = re.compile(r"\+/?[-=]|[-=]/?\+")
_LONGEST = 60


def as_typed(text: str) -> str:
    """Notation without the dashes, ellipses and crosses that a word processor puts in."""
    return text.translate(_TYPESET)


def is_move(word: str) -> bool:
    """Whether a word stands where a move does. A pass, ``--``, does: without it the sides would change places."""
    return not _NO_MOVE.fullmatch(word)


def move_words(text: str) -> list[str]:
    """The moves of a list, not yet read."""
    return [word for word in _WORDS.findall(as_typed(text)) if word and is_move(word)]


def bare(text: str) -> tuple[str, str]:
    """A move without its number, spaces and remarks, and the sign for the check or mate that those claim."""
    text = as_typed(text).translate(_SELECTORS)
    if len(text := " ".join(text.split())) > _LONGEST:
        return text, ""
    text = text[head.end() if (head := _HEAD.match(text)) else 0 :]
    end = next(at for at in range(len(text) + 1) if _TAIL.fullmatch(text, at))
    tail = _EVALUATION.sub("", text[end:].lower())
    mate, check = re.search(r"[#‡≠]|\+\+|(?<!stale)mate", tail), re.search(rf"[+†]|ch|{_CHECK}", tail)
    return re.sub("[ >]", "", text[:end]), "#" if mate else "+" if check else ""
