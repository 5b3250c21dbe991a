"""What is typed at the terminal, read as actions."""

import re
from enum import Enum

import chess

from tutor.authoring.nodes import fold
from tutor.course.activity import Action, Choose, Command, GoTo, Mode, Put, Tap, Try, View
from tutor.language.language import Language
from tutor.language.locales import LOCALES, SOURCE
from tutor.rules.notation import parse_move, parse_placed, parse_square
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
    if line == "?":
        return Word.HELP
    languages = [Language(code) for code in (*LOCALES, SOURCE)]
    return next(
        (word for word, text in WORDS.items() if fold(line) in (fold(it.plain(text)) for it in languages)), None
    )


def read_actions(line: str, view: View, language: Language) -> list[Action]:
    """Raises `InputError` with what to type instead."""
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
        return msg("Type a piece's letter and its square, such as {example}.", example=f"{letters[3]}c5")
    return msg("Type a move, such as {squares} or {letters}.", squares="g1f3", letters=f"{letters[1]}f3")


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
    return parse_move(board, line, language.letters)
