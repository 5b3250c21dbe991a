"""Shown text as it should be said.

A voice reads "em L" as "em cinquenta" and "e4" as "i quatro", and skips or spells the signs of notation. So all of
that is put into words here, and every voice is handed nothing but words, numbers and punctuation.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from string import ascii_lowercase
from textwrap import wrap

import chess

from tutor.language.grammar import phrase
from tutor.language.language import Language
from tutor.rules.scoresheet import FIGURINES, as_typed
from tutor.text import BOLD, WRITTEN_BOLD, Noun, Text, is_mark, kind, pmsg

_ALPHABET = pmsg(
    "spoken: the names of the 26 letters",
    "eigh, bee, see, dee, ee, eff, gee, aitch, eye, jay, kay, el, em, en, oh, pee, cue, are, ess, tee, you, vee, "
    "double you, ex, why, zed",
)
_LETTERS_THAT_ARE_WORDS = pmsg("spoken: the letters that are also words", "a, i")
_FILE, _FILES = pmsg("spoken: the word before a letter", "file"), pmsg("spoken: the word before letters", "files")
_ALL_FILES = pmsg("spoken: exactly as the lessons write it", "a to h")
_SIGNS = {
    "+": pmsg("spoken sign", "plus"),
    "#": pmsg("spoken sign", "hash"),
    "=": pmsg("spoken sign", "equals"),
    "/": pmsg("spoken sign", "slash"),
    "\\": pmsg("spoken sign", "backslash"),
    "%": pmsg("spoken sign", "per cent"),
    "_": pmsg("spoken sign", "blank"),
    "½": pmsg("spoken sign", "a half"),
}
_DOT, _DASH = pmsg("spoken sign", "dot"), pmsg("spoken sign", "dash")
_RESPELLED = {
    "en passant": pmsg("spoken: respelled as it sounds", "on passon"),
    "json": pmsg("spoken: respelled as it sounds", "jason"),
    "yaml": pmsg("spoken: respelled as it sounds", "yammel"),
    "mb": pmsg("spoken", "megabytes"),
}
_INITIALS = "fen|pgn|epd|csv|pdf|utf|gpl|uci|wav"
_SHORT, _LONG = pmsg("spoken", "short castling"), pmsg("spoken", "long castling")
# A voice reads every number as a masculine that stands alone: "dois jogadas", "uno punto".
_FEMININE = pmsg("spoken: feminine nouns that are counted", "queen, queens")
_MASCULINE = pmsg("spoken: masculine nouns that are counted", "king, kings")
_FEMININE_UNITS = pmsg("spoken: before a feminine noun", "one, two")
_MASCULINE_UNITS = pmsg("spoken: before a masculine noun", "one, two")
_LONGEST = 300  # Characters said in one go, which bounds the wait for them and the memory for their sound.

_Rule = tuple[re.Pattern[str], Callable[[re.Match[str]], str]]


def spoken(text: str, locale: str) -> str:
    """What to say for a shown sentence, or for one as an author writes it. Empty if there is nothing to say."""
    text = unicodedata.normalize("NFC", text.replace(BOLD, WRITTEN_BOLD))
    for pattern, words in _Reading.of(locale).rules:
        text = pattern.sub(words, text)
    return _tidied(text)


def utterances(text: str, locale: str) -> list[str]:
    """The spoken form, in pieces that are said one at a time: sentences, where they are not too long."""
    return [piece for sentence in re.split(r"(?<=[.!?]) ", spoken(text, locale)) for piece in wrap(sentence, _LONGEST)]


def _tidied(text: str) -> str:
    text = re.sub(r"[\"“”«»]", "", text)
    text = re.sub(r"\.\.\.|[·•|()\[\]]|\s-+\s", ", ", text)
    text = re.sub(r"[^\w.,:;!?¡¿'\u2019-]|_|(?<!\w)-|-(?!\w)", lambda it: it[0] if is_mark(it[0]) else " ", text)
    text = re.sub(r" ([.,:;!?])", r"\1", " ".join(text.split()))
    # Of marks that have come together, the strongest is kept.
    text = re.sub(r"[.,:;!?]{2,}", lambda marks: min(marks[0], key="?!.:;,".index), text)
    return text.lstrip(".,:;!? ").rstrip(", ") if re.search(r"\w", text) else ""


class _Reading:
    """The rules of one language, in the order in which they apply."""

    @staticmethod
    @cache
    def of(locale: str) -> "_Reading":
        return _Reading(Language(locale))

    def __init__(self, language: Language) -> None:
        self._say, self._pieces = language.plain, language.letters
        say, pieces = self._say, self._pieces
        self._names = dict(zip(ascii_lowercase, say(_ALPHABET).split(", "), strict=True))
        words = say(_LETTERS_THAT_ARE_WORDS).replace(", ", "")
        conjunction = re.escape(say(pmsg("spoken: the word between two letters", "and")))
        castling = r"(?P<castling>[O0]-[O0](?P<long>-[O0])?)"
        move = (
            rf"(?P<piece>[{pieces}])?(?P<origin>[a-h]?[1-8]?)(?P<link>[x-])?(?P<target>[a-h][1-8])"
            rf"(?:=?(?P<promotion>[{pieces}])|(?P<uci>[qrbn]))?"
        )
        any_move = rf"(?:[{pieces}]?[a-h]?[1-8]?[x-]?[a-h][1-8]|[O0]-[O0])"
        counted = say(_FEMININE).split(", ") + say(_MASCULINE).split(", ")
        rules: dict[str, Callable[[re.Match[str]], str]] = {
            r"(?<=· )…": lambda _: say(pmsg("spoken: ends a list", "and so on")),
            r"([♔-♟])\ufe0e?\ufe0f?(?P<move>(?=[a-h]?[1-8]?x?[a-h][1-8]))?": self._figurine,
            r"[^\x00-\x7f]": lambda it: as_typed(it[0]),
            r"(?<=[\w*])[ \t]*\n\s*": lambda _: ". ",
            r"\b(?:[pnbrqkPNBRQK1-8]{1,8}/){7}[pnbrqkPNBRQK1-8]{1,8}(?: [wb] [\w-]+ [\w-]+(?: \d+ \d+)?)?": (
                lambda _: say(pmsg("spoken: in place of a FEN", "a chess position"))
            ),
            # Only its bold, or the words around it, tell the file "a" from the article.
            r"\*\*([A-Za-z])\*\*": lambda it: self._spelled(it[1]),
            rf"(?i)\b({say(_FILE)} )([a-h])(?=\*\*|[.,:;!?)]|$| \d)": lambda it: it[1] + self._spelled(it[2]),
            re.escape(WRITTEN_BOLD): lambda _: "",
            rf"(?i)\b({say(_FILES)} )([a-h](?:, [a-h])*)( {conjunction} )([a-h])\b": (
                lambda it: it[1] + self._spelled(it[2]) + it[3] + self._spelled(it[4])
            ),
            rf"\b{say(_ALL_FILES)}\b": lambda it: self._spelled("a") + it[0][1:],
            r"\b1/2\b(?=-1/2)|(?<=½-)1/2\b|(?<=1/2-)1/2\b": lambda _: "½",
            r"(?<![\w/])(\d+) ?/ ?(\d+)(?![\w/])": (
                lambda it: say(pmsg("spoken: 3 / 50", "{part} of {whole}", part=it[1], whole=it[2]))
            ),
            r"(?<![\w-])(1-0|0-1|½-½)(?![\w-])": (
                lambda it: say(pmsg("spoken: a score", "{white} to {black}", white=it[0][0], black=it[0][2]))
            ),
            r"(?<![\w:])[A-Za-z]:(?=[\\/])": lambda it: self._spelled(it[0][0]),
            r"(?:(?<=\w\w)|(?<![\w.]))\.(?=[a-z]{2,})|(?<=\w)\.(?=[a-z]{3,})": lambda _: f" {say(_DOT)} ",
            r"(?<![\w-])--?(?=[a-z])": lambda it: f"{say(_DASH)} " * len(it[0]),
            rf"(?<!\w)(?<!\d[.,])([2-9]?)([12])(?= ({'|'.join(counted)})\b)": self._count,
            r"(?<![\w-])-(?=\d)": lambda _: say(pmsg("spoken sign", "minus")) + " ",
            r"(?<!\d )(?<!\S)[+#=](?![^\s.,])": self._lone_sign,
            # A move that is still being written is read as far as it goes.
            rf"(?<!\w)[{pieces}a-h1-8xO=-]+(?=_(?!\w))": lambda it: self._spelled(it[0]) + ", ",
            r"(?<=[^\W_])_+(?=[^\W_])": lambda _: " ",
            # A number that ends a sentence is no move number: "na linha 2. e4 é…".
            rf"(?:^|(?<=[:(«“.,] )|(?<=[(«“])|(?<=[a-h][1-8] )|(?<=[O+#!?] )|(?<=[={pieces}][{pieces}] ))"
            rf"(\d+)\.(?:\.\.| \.\.\.)? ?(?={any_move})": (
                lambda it: ", " + say(pmsg("spoken: a move number", "move {number}:", number=it[1])) + " "
            ),
            rf"(?<![\w-])(?:{castling}|{move})(?P<check>[+#])?(?P<passing> ?e\.p\.)?(?![\w=]|-[O0])"
            rf"(?P<more>(?= {any_move}))?": self._move,
            rf"(?i)\b(?:{'|'.join(_RESPELLED)})\b": lambda it: say(_RESPELLED[it[0].lower()]),
            rf"(?i)\b({_INITIALS})\b-?": lambda it: f"{self._spelled(it[1])} ",
            r"\b(?=[A-Za-z]*\d)(?=\d*[A-Za-z])[A-Za-z\d]+\b": lambda it: self._spelled(it[0]),
            rf"(?<![\w'\u2019-])(?:(?![{words}{words.upper()}])[A-Za-z](?![\w'\u2019])|[A-Za-z](?=[.?!)»”]|$))": (
                lambda it: self._spelled(it[0])
            ),
            rf"_+|[{re.escape(''.join(_SIGNS))}]": lambda it: f" {say(_SIGNS[it[0][0]])} ",
        }
        self.rules: list[_Rule] = [(re.compile(pattern), words) for pattern, words in rules.items()]

    def _spelled(self, text: str) -> str:
        """Letters by their names; numbers and commas as they are."""
        return " ".join(self._names.get(part.lower(), part) for part in re.findall(r"\d+|\S", text))

    def _count(self, number: re.Match[str]) -> str:
        tens, unit, noun = number.groups()
        units = _FEMININE_UNITS if noun in self._say(_FEMININE).split(", ") else _MASCULINE_UNITS
        word = self._say(units).split(", ")[int(unit) - 1]
        return self._say(pmsg("spoken: a number", "{tens} {unit}", tens=10 * int(tens), unit=word)) if tens else word

    def _lone_sign(self, sign: re.Match[str]) -> str:
        """A sign that is being talked about is called one, unless the sentence has just done so."""
        name = self._say(_SIGNS[sign[0]])
        called = self._say(pmsg("spoken", "the sign {name}", name=name))
        return name if (sign.string[: sign.start()] + name).lower().endswith(called) else called

    def _piece(self, letter: str) -> Noun:
        return kind(self._pieces.index(letter) + 1)

    def _figurine(self, sign: re.Match[str]) -> str:
        """In a move it is the piece's letter. Elsewhere it is its name, unless that is written beside it."""
        piece = chess.PIECE_TYPES[FIGURINES.index(sign[1]) % 6]
        if sign["move"] is not None:
            return "" if piece == chess.PAWN else self._pieces[piece - 1]
        name = self._say(phrase(kind(piece), "name"))
        before, after = re.findall(r"\w+", sign.string[: sign.start()]), re.findall(r"\w+", sign.string[sign.end() :])
        beside = before[-1:] + after[:1]
        return " " if name in map(str.lower, beside) else f" {name} "

    def _move(self, written: re.Match[str]) -> str:
        move = self._castling(written) if written["castling"] else self._journey(written)
        if written["promotion"] or written["uci"]:
            uci = written["uci"]
            piece = kind(chess.PIECE_SYMBOLS.index(uci)) if uci else self._piece(written["promotion"])
            move = pmsg("spoken", "{move}, promoting to {piece.name}", move=move, piece=piece)
        if written["passing"]:
            move = pmsg("spoken", "{move}, en passant", move=move)
        if written["check"] == "+":
            move = pmsg("spoken", "{move}, check", move=move)
        elif written["check"] == "#":
            move = pmsg("spoken", "{move}, checkmate", move=move)
        return (move if isinstance(move, str) else self._say(move)) + ("" if written["more"] is None else ",")

    def _castling(self, written: re.Match[str]) -> str:
        # A sentence that has already named a castling is telling how they are written.
        before = written.string[: written.start()].rpartition(". ")[2].lower()
        if self._say(_SHORT) in before or self._say(_LONG) in before:
            return f" {self._say(_DASH)} ".join(map(self._spelled, written["castling"].split("-")))
        return self._say(_LONG if written["long"] else _SHORT)

    def _journey(self, written: re.Match[str]) -> Text | str:
        origin, target = self._spelled(written["origin"]), self._spelled(written["target"])
        takes = written["link"] == "x"
        if not written["piece"] and not takes:
            return f"{origin}, {target}" if origin else target
        piece = self._piece(written["piece"]) if written["piece"] else kind(chess.PAWN)
        if not origin:
            if takes:
                return pmsg("spoken", "{piece.name} takes on {target}", piece=piece, target=target)
            return pmsg("spoken", "{piece.name} to {target}", piece=piece, target=target)
        if written["origin"].isalpha():
            origin = self._say(pmsg("spoken: where a piece stands", "on file {file}", file=origin))
        elif written["origin"].isdigit():
            origin = self._say(pmsg("spoken: where a piece stands", "on rank {rank}", rank=origin))
        elif written["piece"]:
            origin = self._say(pmsg("spoken: where a piece stands", "on {square}", square=origin))
        else:
            # Two bare squares do not say which piece moves.
            return pmsg("spoken", "{origin} takes on {target}", origin=origin, target=target)
        if takes:
            return pmsg("spoken", "{piece.name} {place} takes on {target}", piece=piece, place=origin, target=target)
        return pmsg("spoken", "{piece.name} {place} to {target}", piece=piece, place=origin, target=target)
