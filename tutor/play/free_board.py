"""The free board: set up any position, try any move, and ask what the rules say."""

from collections.abc import Sequence

import chess

from tutor.course.activity import (
    Action,
    Activity,
    Choice,
    Choose,
    Command,
    Feedback,
    GoTo,
    Mode,
    Offer,
    Paste,
    Put,
    Scene,
    Switch,
    Tap,
    Tone,
    Try,
    View,
)
from tutor.course.rebuffs import rebuff
from tutor.course.scenes import marked, played, still
from tutor.course.tasks.base import TAKE_NOTE
from tutor.play.game_view import FLIP
from tutor.play.pasted import Pasted, read_pasted
from tutor.play.results import RULE_FOR
from tutor.play.table import NOT_IN_A_GAME, Table
from tutor.rules.briefs import brief_state
from tutor.rules.castling import one_spelling
from tutor.rules.describe import why_legal
from tutor.rules.endings import AUTOMATIC, verdict
from tutor.rules.marks import Mark, Shape, attack, each
from tutor.rules.positions import arrange, flaws, missing_kings
from tutor.rules.survey import name_of, survey
from tutor.text import InputError, Prose, Side, msg, pmsg

TITLE = msg("Free board")
_TRAY = tuple(chess.Piece(kind, color) for color in chess.COLORS for kind in reversed(chess.PIECE_TYPES))
_IMPOSSIBLE = msg("This position is impossible")

_EDIT = Offer("edit", msg("Set up"), "edit", Choose("edit"))
_ASK = Offer("ask", msg("Explain"), "ask", Choose("ask"))
_CLEAR = Offer("clear", msg("Clear"), "clear", Choose("clear"))
_INITIAL = Offer("initial", pmsg("starting position", "Initial"), "restart", Choose("initial"))
_DONE = Offer("done", msg("Try moves"), "next", Choose("done"))


class FreeBoard(Activity):
    lacks = NOT_IN_A_GAME | {Command.HINT}

    def __init__(self, pasted: Pasted | None = None) -> None:
        self._pasted = pasted
        self.table = Table(chess.Board())
        self._draft: chess.Board | None = None
        """The position being set up, which need not be possible."""
        self._facing = chess.WHITE

    def start(self) -> View:
        return self._view() if self._pasted is None else self._load(self._pasted)

    def act(self, action: Action) -> View:
        if isinstance(action, Paste):
            return self._paste(action.text)
        if self._draft is not None:
            return self._edit(self._draft, action)
        table = self.table
        match action:
            case Try(move):
                return self._try(one_spelling(table.in_view, move))
            case Tap(square):
                return self._view(*table.touched(square))
            case Choose("ask"):
                return self._judge()
            case Choose("edit"):
                self._draft = table.in_view.copy(stack=False)
            case Choose("flip"):
                self._facing = not self._facing
            case GoTo(shown):
                table.browse(shown)
            case Command.UNDO:
                table.cut(table.shown - 1)
        return self._view()

    def _try(self, move: chess.Move) -> View:
        table, board = self.table, self.table.in_view
        if refused := rebuff(board, move):
            return self._view([refused.scene(still(board))], refused.feedback())
        table.cut(table.shown)
        table.push(move)
        scenes = played(board, [move])
        if verdict(table.board) in AUTOMATIC:
            view = self._judge()
            return view._replace(scenes=(marked(scenes[-1], view.scenes[-1].marks),))
        return self._view(scenes, Feedback(Tone.NOTE, msg("That move is allowed"), why_legal(board, move)))

    def _judge(self) -> View:
        board = self.table.in_view
        if missing := missing_kings(board):
            return self._view(feedback=Feedback(Tone.MISS, _IMPOSSIBLE, missing))
        state, (sentences, marks) = verdict(board), survey(board)
        if state in AUTOMATIC:
            sentences = tuple(dict.fromkeys((brief_state(board, state).sentences[0], *sentences)))
        return self._view(
            [still(board, marks)], Feedback(Tone.NOTE, name_of(state), sentences, rule=RULE_FOR.get(state))
        )

    def _paste(self, text: str) -> View:
        try:
            return self._load(read_pasted(text))
        except InputError as error:
            return self._view(feedback=Feedback(Tone.MISS, msg("Nothing was pasted"), (error.text,)))

    def _load(self, pasted: Pasted) -> View:
        start, moves, problem = pasted
        view = self._adopt(start)
        if self._draft is not None or not (moves or problem):
            return view
        for move in moves:
            self.table.push(move)
        return self._view(feedback=problem and Feedback(Tone.MISS, TAKE_NOTE, (problem,)))

    def _adopt(self, board: chess.Board) -> View:
        """Takes the position for trying moves, or keeps it on the workbench and explains what is wrong."""
        if problems := tuple(flaws(board).values()):
            self._draft = board
            return self._view([still(board, _culprits(board))], Feedback(Tone.MISS, _IMPOSSIBLE, problems[:2]))
        self.table, self._draft = Table(board), None
        if missing := missing_kings(board):
            return self._view(feedback=Feedback(Tone.NOTE, TAKE_NOTE, (*missing, msg("You can still try moves."))))
        return self._view()

    def _edit(self, draft: chess.Board, action: Action) -> View:
        match action:
            case Choose("done"):
                unchanged = draft.fen() == self.table.in_view.fen()
                self._draft = None
                return self._view() if unchanged and not missing_kings(draft) else self._adopt(draft)
            case Put(piece, square):
                could = _possible_rights(draft)
                draft.set_piece_at(square, None if draft.piece_at(square) else piece)
                # A right that has just become possible starts as granted.
                draft.castling_rights = _possible_rights(draft) & (draft.castling_rights | ~could)
            case Choose("clear"):
                draft.clear()
            case Choose("initial"):
                draft.reset()
            case Choose("white" | "black" as color):
                draft.turn = color == "white"
            case Choose("a1" | "h1" | "a8" | "h8" as corner):
                draft.castling_rights ^= chess.BB_SQUARES[chess.parse_square(corner)] & _possible_rights(draft)
            case _:
                return self._view()
        # What led to the position is no longer known.
        draft.ep_square, draft.halfmove_clock, draft.fullmove_number = None, 0, 1
        return self._view([still(draft)])

    def _view(self, scenes: Sequence[Scene] = (), feedback: Feedback | None = None) -> View:
        offers = frozenset({Command.PASTE})
        if self._draft is None:
            prompt = msg("{side.The} is to move. Try any move.", side=Side(self.table.in_view.turn))
            view = self.table.view(tuple(scenes), prompt, feedback, movable=True)._replace(
                offers=offers | ({Command.UNDO} if self.table.shown else set()),
                tools=(Command.UNDO, _EDIT, Command.PASTE),
                buttons=() if feedback and feedback.rule else (FLIP,),
                suggested=_ASK,
            )
        else:
            switches = _switches(self._draft)
            view = View(
                tuple(scenes) or (still(self._draft),),
                msg("Choose a piece and tap a square. Tap a piece to remove it."),
                feedback=feedback,
                mode=Mode.PUT,
                tray=_TRAY,
                switches=switches[:1] if feedback else switches,  # The feedback needs the room.
                offers=offers,
                tools=(
                    _CLEAR._replace(enabled=bool(self._draft.occupied)),
                    _INITIAL._replace(enabled=self._draft.fen() != chess.STARTING_FEN),
                    Command.PASTE,
                ),
                suggested=_DONE,
            )
        return view._replace(title=TITLE, facing=self._facing)


def _possible_rights(board: chess.Board) -> chess.Bitboard:
    return arrange(board.piece_map().items(), board.turn).castling_rights


def _switches(board: chess.Board) -> tuple[Switch, ...]:
    turn = (
        Choice("white", pmsg("play as", "White"), board.turn),
        Choice("black", pmsg("play as", "Black"), not board.turn),
    )
    rights = tuple(
        Choice(
            chess.square_name(corner),
            Prose(chess.square_name(corner)),
            corner in chess.SquareSet(board.castling_rights),
        )
        for corner in chess.SquareSet(_possible_rights(board))
    )
    who_moves = Switch(msg("Who moves"), turn)
    return (who_moves, Switch(msg("Rooks that may still castle"), rights)) if rights else (who_moves,)


def _culprits(board: chess.Board) -> tuple[Mark, ...]:
    marks = each(Shape.RING, *chess.SquareSet(board.pawns & chess.BB_BACKRANKS))
    for color in chess.COLORS:
        if len(kings := board.pieces(chess.KING, color)) > 1:
            marks += each(Shape.RING, *kings)
    waiting = board.king(not board.turn)
    if waiting is not None:
        marks += tuple(mark for checker in board.attackers(board.turn, waiting) for mark in attack(checker, waiting))
    return marks
