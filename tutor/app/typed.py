"""What is typed at a board, read as actions."""

import re
from collections.abc import Iterator

import chess

from tutor.app.offers import obvious
from tutor.app.words import WORDS, Word, also, read_word
from tutor.course.activity import Action, Choose, Command, GoTo, Mode, Paste, Put, Tap, Try, View
from tutor.course.goals.writing import PARTS
from tutor.language.grammar import phrase
from tutor.language.language import Language
from tutor.rules.letters import localize
from tutor.rules.notation import is_caseless, parse_move, parse_placed, parse_square, spelled
from tutor.text import InputError, Text, fold, kind, msg


def lone_square(line: str) -> chess.Square | None:
    return parse_square(line) if line.lower() in chess.SQUARE_NAMES else None


def read_actions(line: str, view: View, language: Language, held: chess.Square | None = None) -> list[Action]:
    """``held`` is the piece that was picked up. Raises `InputError` with what to type instead."""
    word, (first, _, rest) = read_word(line), line.partition(" ")
    if Command.PASTE in view.offers and (read_word(first) is Command.PASTE or line.count("/") >= 7):
        return [Paste(rest if read_word(first) else line)]
    if word is Command.NEXT and word not in view.offers:
        word = Command.SKIP
    if view.score is not None and word in (Word.BACK, Command.SKIP):
        return [GoTo(view.score.shown + (-1 if word is Word.BACK else 1))]
    if isinstance(word, Command) or word is Word.WHY:
        if word is Word.WHY or word not in view.offers:
            raise InputError(msg("There is nothing for “{word}” to do just now.", word=line))
        return [word]
    if word is Word.BACK and view.progress is not None and view.progress.jumps:
        return [GoTo(view.progress.first + view.progress.step - 1)]
    if view.mode is Mode.WRITE and view.choices and line:
        return _written(line, view, language)
    if view.choices and view.suggested is None and line:
        raise InputError(msg("Here you choose one of the answers."))
    # The window shows these too, and its buttons have no numbers.
    if view.mode is Mode.WATCH and view.suggested is not Command.NEXT and (offer := obvious(view)) is not None:
        raise InputError(msg("Choose one of the options, or press Enter for: {choice}.", choice=offer.label))
    if not line or view.mode in (Mode.WATCH, Mode.WRITE):
        raise InputError(_how_to_answer(view, language))
    tokens = re.split(r"[\s,;]+", line.strip(",; "))
    if view.mode is Mode.TAP:
        return [Tap(parse_square(token)) for token in tokens]
    if view.mode is Mode.PUT:
        return [_put(token, view, language) for token in tokens]
    if (square := lone_square(line)) is not None:
        if held is not None or len(view.movers) == 1:
            return [Try(chess.Move(min(view.movers) if held is None else held, square))]
        pieces = view.scenes[-1].pieces
        files = {chess.square_file(mover) for mover in view.movers if pieces[mover].piece_type == chess.PAWN}
        if chess.square_file(square) not in files:
            return [Tap(square)]
        line = line.lower()
    return [Try(_move(line, view, language))]


def what_to_type(view: View, language: Language) -> Iterator[Text]:
    """The commands that are worth knowing just now, and then how to answer."""
    if Command.SHOW_BEST in view.offers:
        yield msg("Type “{word}” to see a shortest way.", word=WORDS[Command.SHOW_BEST])
    back = (Command.UNDO, Command.RESTART) if view.suggested is Command.UNDO else ()
    for commands in (back, (Command.CLAIM, Command.SKIP)) if view.summary is None else ():
        if words := [language.plain(WORDS[it]) for it in commands if it in view.offers]:
            yield also(words)
    if Command.PASTE in view.offers:
        word = WORDS[Command.PASTE]
        yield msg("To load a FEN or a game, type “{word}” and then paste it on the same line.", word=word)
    yield _how_to_answer(view, language)


def _how_to_answer(view: View, language: Language) -> Text:
    letters = language.letters
    if view.suggested is Command.NEXT:
        return msg("Press Enter to go on.")
    if view.mode is Mode.WATCH and (offer := obvious(view)) is not None:
        return msg("Type a number, or press Enter for: {choice}.", choice=offer.label)
    if view.mode is Mode.WRITE:
        return msg("Type the move, or the number of its next part.")
    if view.choices or (view.switches and view.mode is Mode.WATCH):
        return msg("Type the number of your answer.")
    if view.mode is Mode.TAP and view.suggested is not None:
        return msg("Type more squares, or press Enter if that is all.")
    if view.mode is Mode.TAP:
        return msg("Type one or more squares, such as {example}.", example="b7 g2")
    if view.mode is Mode.PUT:
        return msg("Type a piece's letter and its square, such as {example}.", example=localize("Rc5", letters))
    if any(move.promotion for move in view.legal):
        return msg(
            "Type where the piece is and where it goes. To promote, add the new piece's letter, as in {example}.",
            example=localize("h7h8Q" if view.scenes[-1].pieces[view.legal[0].from_square].color else "h2h1Q", letters),
        )
    return msg("Type where the piece is and where it goes, as in {example}.", example="g1 f3")


def _written(line: str, view: View, language: Language) -> list[Action]:
    """The parts of a typed move. One that is not among the tiles is wrong, and is sent to be explained."""
    tiles = {language.plain(choice.label): choice.id for choice in view.choices}
    move, sign = spelled(line, language.letters)
    if is_caseless(move):
        move = move.lower()
    # A small letter is a piece's, unless it is the file of the pawn that moved, or is written as if it were.
    if re.match("[a-z].*[a-h][1-8]", move) and not re.match("[a-h][1-8]", move):
        as_pawn = move[1] in "x:" and abs(ord(move[0]) - ord(move[2])) == 1
        move = move if move[0] in tiles or as_pawn else move[0].upper() + move[1:]
    move = re.sub("=.", lambda promotion: promotion[0].upper(), move.replace(":", "x"))
    parts = PARTS.findall(move + sign or line)
    return [Choose(tiles.get(part, "?")) for part in parts]


def _put(token: str, view: View, language: Language) -> Put:
    piece_type, square = parse_placed(token, language.letters)
    if len(token) == 2 and len(set(view.tray)) == 1:
        return Put(view.tray[0], square)
    pieces = [piece for piece in view.tray if piece.piece_type == piece_type]
    if not pieces:
        raise InputError(msg("There is no {piece.name} left to put down.", piece=kind(piece_type)))
    if len(set(view.tray)) == 12 and len(token) == 3:
        # On a full tray, the case of the letter gives the colour, as it does on the board.
        return Put(chess.Piece(piece_type, token[0].isupper()), square)
    return Put(max(pieces, key=lambda piece: piece.color == (chess.square_rank(square) < 4)), square)


def _move(line: str, view: View, language: Language) -> chess.Move:
    """Read on the position in view."""
    board = chess.Board.empty()
    board.set_piece_map(view.scenes[-1].pieces)
    board.turn = view.facing if not view.movers else view.scenes[-1].pieces[min(view.movers)].color
    for move in view.legal:
        is_pawn = board.piece_type_at(move.from_square) == chess.PAWN
        if is_pawn and move.to_square in board.attacks(move.from_square) and board.piece_at(move.to_square) is None:
            board.ep_square = move.to_square
    lettered = _lettered(line, language)
    try:
        return parse_move(board, lettered, language.letters)
    except InputError as error:
        # The message quotes what was typed, not what was made of it.
        args = tuple((name, line if value == lettered else value) for name, value in error.text.args)
        raise InputError(error.text._replace(args=args)) from None


def _lettered(line: str, language: Language) -> str:
    """A beginner may name the piece: ``torre d5`` is ``Td5``."""
    name, _, rest = line.partition(" ")
    for piece_type in chess.PIECE_TYPES:
        if rest and fold(name) == fold(language.plain(phrase(kind(piece_type), "name"))):
            move = spelled(rest, language.letters)[0].lower()
            return language.letters[piece_type - 1] + move if re.fullmatch("x?[a-h][1-8](=.)?", move) else rest
    return line
