"""What is typed at the terminal, read as actions."""

import re
from enum import Enum
from functools import cache

import chess

from tutor.authoring.nodes import fold
from tutor.course.activity import Action, Choose, Command, GoTo, Mode, Put, Tap, Try, View
from tutor.language.grammar import phrase
from tutor.language.language import Language
from tutor.language.locales import LOCALES, SOURCE
from tutor.rules.notation import localize, parse_move, parse_placed, parse_square
from tutor.text import InputError, Text, kind, msg, pmsg


class Word(Enum):
    """What the terminal itself does."""

    BACK = "back"
    LANGUAGE = "language"
    MENU = "menu"
    HELP = "help"
    QUIT = "quit"


WORDS: dict[Command | Word, Text] = {
    Command.HINT: pmsg("typed word", "hint"),
    Command.UNDO: pmsg("typed word", "undo"),
    Command.RESTART: pmsg("typed word", "restart"),
    Command.NEXT: pmsg("typed word", "next"),
    Command.REPLAY: pmsg("typed word", "again"),
    Command.SHOW_BEST: pmsg("typed word", "best"),
    Word.BACK: pmsg("typed word", "previous"),
    Word.LANGUAGE: pmsg("typed word", "language"),
    Word.MENU: pmsg("typed word", "menu"),
    Word.HELP: pmsg("typed word", "help"),
    Word.QUIT: pmsg("typed word", "quit"),
}


def read_word(line: str) -> Command | Word | None:
    """A word of any of the languages, with or without its accents, so that a switch never strands anyone."""
    return Word.HELP if line == "?" else _spellings().get(fold(line))


@cache
def _spellings() -> dict[str, Command | Word]:
    return {fold(Language(code).plain(text)): word for code in (*LOCALES, SOURCE) for word, text in WORDS.items()}


def picked_up(line: str, view: View) -> chess.Square | None:
    """The square of a piece that may move, if the line is only that. It stands for the first of two clicks."""
    square = _lone_square(line)
    return square if square in view.movers else None


def _lone_square(line: str) -> chess.Square | None:
    return parse_square(line) if line.lower() in chess.SQUARE_NAMES else None


def read_actions(line: str, view: View, language: Language, held: chess.Square | None = None) -> list[Action]:
    """``held`` is the piece that was picked up. Raises `InputError` with what to type instead."""
    word = read_word(line)
    if isinstance(word, Command):
        if word not in view.offers:
            raise InputError(msg("There is nothing for “{word}” to do just now.", word=line))
        return [word]
    if word is Word.BACK and view.progress is not None:
        return [GoTo(view.progress.step - 1)]
    if not line and view.suggested is not None:
        return [view.suggested]
    if not line or view.suggested is Command.NEXT:
        raise InputError(how_to_answer(view, language))
    if view.choices:
        return [_choice(line, view, language)]
    tokens = re.split(r"[\s,;]+", line.strip(",; "))
    if view.mode is Mode.TAP:
        return [Tap(parse_square(token)) for token in tokens]
    if view.mode is Mode.PUT:
        return [_put(token, view, language) for token in tokens]
    if (square := _lone_square(line)) is not None:
        if held is not None or len(view.movers) == 1:
            return [Try(chess.Move(min(view.movers) if held is None else held, square))]
        pieces = view.scenes[-1].pieces
        files = {chess.square_file(mover) for mover in view.movers if pieces[mover].piece_type == chess.PAWN}
        if chess.square_file(square) not in files:
            return [Tap(square)]
        line = line.lower()
    return [Try(_move(line, view, language))]


def how_to_answer(view: View, language: Language) -> Text:
    letters = language.letters
    if view.suggested is Command.NEXT:
        return msg("Press Enter to go on.")
    if view.choices:
        return msg("Type the number of your answer.")
    if view.mode is Mode.TAP:
        return msg("Type one or more squares, such as {example}.", example="b7 g2")
    if view.mode is Mode.PUT:
        return msg("Type a piece's letter and its square, such as {example}.", example=localize("Rc5", letters))
    if any(move.promotion for move in view.legal):
        return msg(
            "Type where the piece is and where it goes. To promote, add the new piece's letter, as in {example}.",
            example=localize("h7h8Q" if view.facing == chess.WHITE else "h2h1Q", letters),
        )
    return msg("Type where the piece is and where it goes, as in {example}.", example="g1 f3")


def _choice(line: str, view: View, language: Language) -> Choose:
    for number, choice in enumerate(view.choices, 1):
        if line == str(number):
            return Choose(choice.id)
    for choice in view.choices:
        if fold(line) in (fold(language.plain(choice.label)), choice.id):
            return Choose(choice.id)
    raise InputError(msg("Type a number from 1 to {last}.", last=len(view.choices)))


def _put(token: str, view: View, language: Language) -> Put:
    piece_type, square = parse_placed(token, language.letters)
    if len(token) == 2 and len(set(view.tray)) == 1:
        return Put(view.tray[0], square)
    pieces = [piece for piece in view.tray if piece.piece_type == piece_type]
    if not pieces:
        raise InputError(msg("There is no {piece.name} left to put down.", piece=kind(piece_type)))
    return Put(max(pieces, key=lambda piece: piece.color == (chess.square_rank(square) < 4)), square)


def _move(line: str, view: View, language: Language) -> chess.Move:
    """Read on the position in view."""
    board = chess.Board.empty()
    board.set_piece_map(view.scenes[-1].pieces)
    board.turn = view.facing if not view.movers else view.scenes[-1].pieces[min(view.movers)].color
    tidied = _tidied(line, board, language)
    try:
        return parse_move(board, tidied, language.letters)
    except InputError as error:
        # The message quotes what was typed, not what was made of it.
        args = tuple((name, line if value == tidied else value) for name, value in error.text.args)
        raise InputError(error.text._replace(args=args)) from None


def _tidied(line: str, board: chess.Board, language: Language) -> str:
    """Notation for what a beginner types: ``torre d5``, ``td5``, ``T d5`` and ``TD5`` are all ``Td5``."""
    name, _, rest = line.partition(" ")
    for piece_type in chess.PIECE_TYPES:
        if rest and fold(name) == fold(language.plain(phrase(kind(piece_type), "name"))):
            rest = rest.strip()
            return language.letters[piece_type - 1] + rest.lower() if _lone_square(rest) is not None else rest
    line = "".join(line.split()).replace(">", "")
    short = re.fullmatch(r"([a-z])(x?)([a-h][1-8])[+#]?", line.lower())
    if short is None or short[1].upper() not in language.letters:
        return line
    # In Portuguese cxd4 is a pawn, as long as there is a pawn that it could mean.
    pawns = (chess.square_name(square)[0] for square in board.pieces(chess.PAWN, board.turn))
    if line.islower() and short[1] in pawns and abs(ord(short[1]) - ord(short[3][0])) == 1:
        return line
    return short[1].upper() + short[3]
