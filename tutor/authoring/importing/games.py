"""The games of a PGN or of a list of positions: their piece letters, their names, and what each becomes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, takewhile
from pathlib import Path

import chess

from tutor.authoring.course import located
from tutor.authoring.fields import COLORS
from tutor.authoring.importing.chapters import Chapter, Ply
from tutor.authoring.importing.items import Item, refused, shortest_mate
from tutor.authoring.importing.notes import prose, read_note, readable
from tutor.course.goals.mate import LONGEST
from tutor.course.lesson import Step
from tutor.language.language import Language
from tutor.rules.pgn import MOST_TOKENS, Reading, Variation, WrittenGame, fitting_letters, read_moves
from tutor.rules.positions import after, flaws
from tutor.text import WRITTEN_BOLD, InputError, Notation, Text, msg, nmsg

MOST_PLIES = 1000
_MOST_SIDE_PLIES = 12
_MATE_IN = re.compile(r"mate in ([1-9])\b", re.IGNORECASE)
_TELLING = re.compile(r"R|^r|^[a-dA-D][xX:]?[a-eA-E][1-8]")
_SOUGHT_MATE = 2
"""How deep a bare position is searched: a mate in three takes seconds to rule out."""
_LONGEST_NAME = 120
_EMPTY = msg("This game has no position, move or comment, so it is left out.")


class UnclearLettersError(InputError):
    """The moves are legal in two alphabets, and differ. Importing again with ``letters`` settles it."""


def detect_letters(path: Path, games: list[WrittenGame]) -> str:
    """The one alphabet of the whole file. Raises `UnclearLettersError` if two read it equally well, and differently."""
    fitting = fitting_letters(games)
    if len(fitting) == 1:
        return fitting[0]
    # Of the letters that alphabets share, only R changes its meaning. A small letter may be a piece's in just one.
    telling = [(game, start) for game in games if _tells(game) and isinstance(start := _start(game), chess.Board)]
    lines = {letters: [it for game, start in telling for it in _lines(game, start, letters)] for letters in fitting}
    stops = {letters: sum(reading.problem is not None for _, reading in lines[letters]) for letters in fitting}
    best = [letters for letters in fitting if stops[letters] == min(stops.values())]
    for one, other in combinations(best, 2):
        for (line, reading), (_, rival) in zip(lines[one], lines[other], strict=True):
            for written, move, rival_move in zip(line.moves, reading.moves, rival.moves, strict=False):
                if move != rival_move:
                    text = msg(
                        "In “{move}”, R could be the rook, as in English, or the king, as in Portuguese and Spanish. "
                        "Say which: use tutor import with --letters en, pt or es.",
                        move=written.word,
                    )
                    raise UnclearLettersError(located(path, written.line, text))
    return max(best, key=lambda letters: sum(len(reading.moves) for _, reading in lines[letters]))


def _tells(game: WrittenGame) -> bool:
    sides = (side for move in game.main.moves for side in move.variations)
    return any(_TELLING.search(move.word) for line in (game.main, *sides) for move in line.moves)


def _lines(game: WrittenGame, start: chess.Board, letters: str) -> Iterator[tuple[Variation, Reading]]:
    """The main line and each variation. Those that the main line does not reach are read as having no moves."""
    main = read_moves(start, game.main.moves, letters)
    yield game.main, main
    board = start.copy()
    for at, written in enumerate(game.main.moves):
        for side in written.variations:
            reached = at < len(main.moves)
            yield side, read_moves(board, side.moves[:_MOST_SIDE_PLIES], letters) if reached else Reading(())
        if at < len(main.moves):
            board.push(main.moves[at])


def study_name(games: list[WrittenGame]) -> str:
    """Older Lichess exports have it only as the start of each event: “Study: Chapter”."""
    names = {game.tags.get("studyname", "") for game in games}
    events = (game.tags.get("event", "").split(": ")[:-1] for game in games)
    shared = [parts[0] for parts in takewhile(lambda parts: len(set(parts)) == 1, zip(*events, strict=False))]
    name = names.pop() if len(names) == 1 else ""
    return readable(name or ": ".join(shared))[:_LONGEST_NAME]


def read_game(game: WrittenGame, letters: str, language: Language, study: str, exercises: bool | None) -> Item:
    """``exercises`` None leaves it to the game: one with a position of its own, or an interactive chapter, is asked."""
    start = _start(game)
    if not isinstance(start, chess.Board):
        return refused(game.line, start)
    moves, problem = read_moves(start, game.main.moves, letters)
    left_out = [] if problem is None else [(game.main.moves[len(moves)].line, problem)]
    if game.unclosed is not None:
        text = msg("A brace or a bracket opens here and is never closed, so what follows it is left out.")
        left_out.append((game.unclosed, text))
    note = read_note(game.main.comments)
    if not (moves or note or "fen" in game.tags):
        return Item(game.line, (), tuple(left_out)) if left_out else refused(game.line, _EMPTY)
    asked = exercises
    if asked is None:
        asked = start.fen() != chess.STARTING_FEN or _is_interactive(game)
    # A line that is cut short would ask for an answer that its author did not mean.
    asked = asked and not left_out
    plies = list(_plies(game, start, moves, letters, language))
    chapter = Chapter(start, note, plies, _learner(game, start), language)
    steps = (_exercises(chapter, game) if asked else None) or list(chapter.demonstration())
    unused = sum(len(move.variations) for move in game.main.moves) - sum(len(step.mistakes) for step in steps)
    remark = nmsg(
        "One variation is left out. Only a wrong move of the learner's, with a comment, becomes a mistake.",
        "{n} variations are left out. Only a wrong move of the learner's, with a comment, becomes a mistake.",
        unused,
    )
    steps[0] = _headed(steps[0], _name(game, study), language)
    return Item(game.line, tuple(steps), tuple(left_out), remark if unused and not game.unclosed else None)


def _is_interactive(game: WrittenGame) -> bool:
    return game.tags.get("chaptermode", "").lower() == "gamebook"


def _learner(game: WrittenGame, start: chess.Board) -> chess.Color:
    """Lichess seldom exports the orientation, but an interactive chapter ends with the learner's move."""
    other_side_ends = _is_interactive(game) and bool(game.main.moves) and len(game.main.moves) % 2 == 0
    return COLORS.get(game.tags.get("orientation", "").lower(), start.turn != other_side_ends)


def _start(game: WrittenGame) -> chess.Board | Text:
    """The first position, or why the game cannot be used at all."""
    if game.variant_fault is not None:
        return game.variant_fault
    if len(game.main.moves) > MOST_PLIES or game.tokens > MOST_TOKENS:
        return msg("This game has over {most} moves, so it is left out.", most=MOST_PLIES // 2)
    try:
        start = game.start()
    except InputError as error:
        return error.text
    return next(iter(flaws(start).values()), start)


def _plies(
    game: WrittenGame, board: chess.Board, moves: tuple[chess.Move, ...], letters: str, language: Language
) -> Iterator[Ply]:
    for written, move in zip(game.main.moves, moves, strict=False):
        others = dict(filter(None, (_other(side, board, letters, language) for side in written.variations)))
        yield Ply(board, move, read_note(written.comments), others)
        board = after(board, move).copy(stack=False)


def _other(side: Variation, board: chess.Board, letters: str, language: Language) -> tuple[chess.Move, str] | None:
    """A variation's first move and its comments. One that is about a later move comes after the moves to it."""
    notes = [read_note(move.comments).words for move in side.moves[:_MOST_SIDE_PLIES]]
    words = [read_note(side.comments).words]
    if not any((*words, *notes)):
        return None
    moves, told = read_moves(board, side.moves[:_MOST_SIDE_PLIES], letters).moves, 0
    for played, note in enumerate(notes[: len(moves)], 1):
        if note and played > 1:
            words.append(language.say(Notation(after(board, *moves[:told]).variation_san(moves[told:played]))))
            told = played
        words.append(note)
    said = prose(*words)
    return (moves[0], said.words) if moves and said else None


def _exercises(chapter: Chapter, game: WrittenGame) -> list[Step] | None:
    """None if there is nothing to ask."""
    own_turn = chapter.start.turn == chapter.learner
    promised = int(found[1]) if (found := _MATE_IN.match(game.tags.get("termination", ""))) else None
    has_own_move = len(chapter.plies) >= (1 if own_turn else 2)
    steps = list(chapter.exercises()) if has_own_move else None
    last = chapter.plies[-1] if chapter.plies else None
    if not own_turn or (last is not None and after(last.board, last.move).is_checkmate()):
        return steps
    limit = promised or (None if steps or chapter.note else _SOUGHT_MATE)
    if limit is None or limit > LONGEST or (mate := shortest_mate(chapter.start, limit)) is None:
        return steps
    if not chapter.reaches_mistakes(mate, 0, len(chapter.plies)):
        return steps
    mate = chapter.with_mistakes(mate, 0, len(chapter.plies))
    mate = replace(mate, say=prose(chapter.note.words), marks=chapter.note.marks)
    return [mate, *chapter.commentary()]


def _name(game: WrittenGame, study: str) -> str:
    tags = {name: readable(value.replace("*", "")) for name, value in game.tags.items() if value.strip("?")}
    players = " \u2013 ".join(tags[side] for side in ("white", "black") if tags.get(side))
    return (tags.get("chaptername") or players or tags.get("event", "").removeprefix(f"{study}: "))[:_LONGEST_NAME]


def _headed(step: Step, name: str, language: Language) -> Step:
    words = step.say or (step.goal.prompt(step) if step.goal else None)
    if not name or words is None:
        return step
    stop = "." if name[-1].isalnum() else ""
    return replace(step, say=prose(f"{WRITTEN_BOLD}{name}{stop}{WRITTEN_BOLD}", language.say(words)))
