"""Refusals and endings for a learner who has the board in view: one short sentence, and then the rule behind it.

The marks do the pointing. No refusal here names a square, a rank or a file, since the pieces are taught before those.
"""

import chess

from tutor.rules.checks import WayOut, answer_of
from tutor.rules.endings import Verdict, explain, verdict
from tutor.rules.marks import Explanation, Refusal, Shape
from tutor.rules.pawns import reaches_last_rank
from tutor.rules.pieces import HOW_IT_MOVES, own_rank, victim_square
from tutor.rules.reasons import Reason
from tutor.text import Side, Text, kind, msg, noun

_KING_FIRST = msg("No move may leave your own king under attack.")
_THREE_SAFE = msg("In castling three squares must be safe: the king's own, the one he crosses and the one he reaches.")
_PRINCIPLES = {
    Reason.NOT_YOUR_TURN: msg("The players take turns, and each moves only the pieces of one colour."),
    Reason.OWN_PIECE: msg("A square holds one piece, and you never capture your own."),
    Reason.PATH_BLOCKED: msg("A move ends before a piece of your own, or on the enemy piece that it captures."),
    Reason.KING_CAPTURE: msg("You win by attacking him so that nothing can save him."),
    Reason.PAWN_DIRECTION: msg("Each side's pawns march towards the other side's edge of the board."),
    Reason.PAWN_BLOCKED: msg("A pawn goes ahead only over empty squares. It captures one step diagonally forward."),
    Reason.PAWN_DOUBLE_STEP: msg("A pawn may go two squares only from its starting square."),
    Reason.PAWN_NOTHING_TO_CAPTURE: msg("With nothing to capture, a pawn goes straight ahead."),
    Reason.EN_PASSANT_UNAVAILABLE: msg("En passant is allowed only on the move right after a pawn's double step."),
    Reason.PROMOTION_PIECE: msg("A pawn that reaches the far edge must become a queen, rook, bishop or knight."),
    Reason.KING_INTO_CHECK: msg("The king is the only piece that may never step onto an attacked square."),
    Reason.KING_TAKES_DEFENDED: msg("After the capture he would be on an attacked square, where a king never goes."),
    Reason.KINGS_ADJACENT: msg("A king attacks every square around him, so the other king may not step there."),
    Reason.PINNED: _KING_FIRST,
    Reason.STILL_IN_CHECK: msg("A check must be answered at once: flee, block, or capture the attacker."),
    Reason.DOUBLE_CHECK: msg("No capture or block answers two checks at once."),
    Reason.EN_PASSANT_EXPOSES_KING: _KING_FIRST,
    Reason.CASTLE_NO_ROOK: msg("When he is not castling, the king moves just one square."),
    Reason.CASTLE_RIGHT_LOST: msg("Coming back to the same square does not bring back the right to castle."),
    Reason.CASTLE_BLOCKED: msg("To castle, every square between king and rook must be empty."),
    Reason.CASTLE_IN_CHECK: _THREE_SAFE,
    Reason.CASTLE_THROUGH_CHECK: _THREE_SAFE,
    Reason.CASTLE_INTO_CHECK: _THREE_SAFE,
}
_FIXED = {
    Reason.KING_CAPTURE: msg("The king is never captured."),
    Reason.PAWN_DIRECTION: msg("A pawn never moves back or sideways."),
    Reason.PAWN_DOUBLE_STEP: msg("This pawn has already moved, so it goes one square at a time."),
    Reason.PAWN_NOTHING_TO_CAPTURE: msg("A pawn goes diagonally only to capture, and that square is empty."),
    Reason.KINGS_ADJACENT: msg("The two kings never touch, not even at a corner."),
    Reason.DOUBLE_CHECK: msg("Two pieces give check, so only the king can move."),
    Reason.CASTLE_NO_ROOK: msg("To castle, the king needs your rook in that corner."),
}
_HEADLINES = {
    Verdict.CHECK: msg("The king is in check, but there is a way out."),
    Verdict.MATE: msg("The king is in check, and nothing can save him."),
    Verdict.INSUFFICIENT: msg("Too few pieces are left to give checkmate."),
    Verdict.DEAD: msg("From here, neither side can ever give checkmate."),
}


def brief_refusal(board: chess.Board, move: chess.Move, refusal: Refusal) -> tuple[Text, ...]:
    """What is wrong with this move, and then the rule, where that adds something."""
    reason, piece_type = refusal.reason, board.piece_type_at(move.from_square)
    if refusal.shows_what_was_meant:
        return _meant_another(piece_type)
    if reason is Reason.WRONG_SHAPE:
        return (_shape(board, move, refusal),)
    if reason is Reason.EMPTY_SQUARE:
        return (brief_touch(board, move.from_square),)
    ringed = [mark.square for mark in refusal.marks if mark.shape is Shape.RING]
    principle = _PRINCIPLES[reason]
    if reason is Reason.STILL_IN_CHECK and board.piece_type_at(ringed[0]) == chess.KNIGHT:
        principle = msg("A knight's check cannot be blocked: move the king, or capture the knight.")
    return _FIXED.get(reason) or _fault(board, move, reason, ringed), principle


def brief_touch(board: chess.Board, square: chess.Square) -> Text:
    """For a square that holds no piece of the side to move."""
    if board.piece_at(square) is None:
        return msg("Choose your piece first, and then where it goes.")
    return msg("That piece belongs to the other side, and {side.the} is to move.", side=Side(board.turn))


def _meant_another(piece_type: chess.PieceType | None) -> tuple[Text, Text]:
    if piece_type == chess.PAWN:
        return (
            msg("To capture en passant, go to the square that the other pawn skipped."),
            msg("It is the only capture that does not land on the captured piece."),
        )
    return (
        msg("To castle, move the king first, and the rook follows."),
        msg("By itself, the rook cannot land on its king or jump over him."),
    )


def _shape(board: chess.Board, move: chess.Move, refusal: Refusal) -> Text:
    piece_type = noun(board, move.from_square).piece.piece_type
    if piece_type == chess.KING and refusal.text != HOW_IT_MOVES[chess.KING]:
        return msg("On either side, the king castles by going exactly two squares.")
    if piece_type != chess.PAWN:
        return HOW_IT_MOVES[piece_type]
    if chess.square_file(move.from_square) == chess.square_file(move.to_square):
        if own_rank(board.turn, move.from_square) != 2:
            return msg("From here the pawn goes just one square at a time.")
        return msg("A pawn goes just one square, or two from its starting square.")
    return msg("A pawn goes straight ahead, and captures just one step diagonally.")


def _fault(board: chess.Board, move: chess.Move, reason: Reason, ringed: list[chess.Square]) -> Text:
    """The sentences that depend on the position. ``ringed`` has the culprits."""
    match reason:
        case Reason.NOT_YOUR_TURN:
            return brief_touch(board, move.from_square)
        case Reason.PROMOTION_PIECE:
            return _promotion(board, move)
        case Reason.CASTLE_RIGHT_LOST if len(ringed) > 1:
            return msg("Your king or that rook has already moved, so they cannot castle.")
        case Reason.CASTLE_RIGHT_LOST if ringed[0] == move.from_square:
            return msg("Your king has already moved, so he can no longer castle.")
        case Reason.CASTLE_RIGHT_LOST:
            return msg("That rook has already moved, so you cannot castle with it.")
        case Reason.EN_PASSANT_UNAVAILABLE if own_rank(board.turn, ringed[0]) != 5:
            # No double step ends there, so what the other pawn did is beside the point.
            return _FIXED[Reason.PAWN_NOTHING_TO_CAPTURE]
        case Reason.EN_PASSANT_UNAVAILABLE:
            arrival = next((it for it in reversed(board.move_stack) if it and it.to_square == ringed[0]), None)
            if arrival is not None and abs(arrival.from_square - arrival.to_square) == 16:
                return msg("It is too late to take that pawn en passant.")
            return msg("That pawn has not just gone two squares, so there is no en passant.")
    culprit = noun(board, ringed[0])
    match reason:
        case Reason.PATH_BLOCKED:
            mover = noun(board, move.from_square)
            if mover.piece.piece_type == culprit.piece.piece_type:
                return msg("{piece.The} cannot jump over another piece.", piece=mover)
            return msg("{piece.The} cannot jump over {blocker.the}.", piece=mover, blocker=culprit)
        case Reason.PAWN_BLOCKED if ringed[0] == move.to_square and culprit.piece.color != board.turn:
            return msg("A pawn cannot capture what is straight ahead of it.")
        case Reason.KING_INTO_CHECK | Reason.KING_TAKES_DEFENDED if move.to_square not in board.attacks(ringed[0]):
            return msg("There {piece.the} would still attack your king.", piece=culprit)
        case Reason.KING_TAKES_DEFENDED if culprit.piece.piece_type == chess.KING:
            return msg("Your king cannot capture that piece: the other king defends it.")
    return {
        Reason.OWN_PIECE: msg("{piece.Your} is already on that square.", piece=culprit),
        Reason.PAWN_BLOCKED: msg("{piece.Coloured} blocks your pawn's way.", piece=culprit),
        Reason.KING_INTO_CHECK: msg("The king cannot go there: {piece.the} attacks that square.", piece=culprit),
        Reason.KING_TAKES_DEFENDED: msg("The king cannot capture that piece: {piece.the} defends it.", piece=culprit),
        Reason.PINNED: msg("That would uncover your king, and {piece.the} would attack him.", piece=culprit),
        Reason.STILL_IN_CHECK: msg("{piece.The} would still be giving check to your king.", piece=culprit),
        Reason.EN_PASSANT_EXPOSES_KING: msg("With that pawn gone, {piece.the} would attack your king.", piece=culprit),
        Reason.CASTLE_BLOCKED: msg("You cannot castle with {piece.the} in the way.", piece=culprit),
        Reason.CASTLE_IN_CHECK: msg("You cannot castle while {piece.the} gives check.", piece=culprit),
        Reason.CASTLE_THROUGH_CHECK: msg("The king would cross a square that {piece.the} attacks.", piece=culprit),
        Reason.CASTLE_INTO_CHECK: msg("The king would land on a square that {piece.the} attacks.", piece=culprit),
    }[reason]


def _promotion(board: chess.Board, move: chess.Move) -> Text:
    if not reaches_last_rank(board, move):
        return msg("That move promotes nothing, so make it without choosing a piece.")
    if move.promotion == chess.KING:
        return msg("A pawn never becomes a king.")
    return msg("There the pawn cannot stay a pawn.")


def brief_state(board: chess.Board, state: Verdict | None = None) -> Explanation:
    """`explain`, led by a sentence that can stand alone. Those of stalemate and of the counted draws already can."""
    state = state or verdict(board)
    sentences, marks = explain(board, state)
    if state is Verdict.NOTHING and len(sentences) > 1:
        return Explanation((msg("The king is not in check, and there is a legal move."), sentences[-1]), marks)
    if state is Verdict.DEAD and board.legal_moves.count() == 1 and (only := [*board.generate_legal_captures()]):
        # The piece that could give mate is still in view.
        victim = noun(board, victim_square(board, only[0]))
        text = msg("The only move is to capture {victim.the}, and then nobody can give checkmate.", victim=victim)
        return Explanation((text, *sentences), marks)
    return Explanation((_HEADLINES[state], *sentences) if state in _HEADLINES else sentences, marks)


def brief_check(board: chess.Board) -> Text:
    """Who gives check. The side to move must be in check."""
    first, *others = board.checkers()
    if others:
        return msg("Two pieces attack the king at once.")
    return msg("{piece.Coloured} attacks the king.", piece=noun(board, first))


def brief_special(board: chess.Board, move: chess.Move) -> Text:
    """What a castling, a capture en passant or a promotion does."""
    if move.promotion is not None:
        return msg("The pawn reaches the far edge and becomes {piece.a}.", piece=kind(move.promotion))
    if board.is_en_passant(move):
        return msg("The pawn captures the other pawn, which has just gone two squares.")
    return msg("The king goes two squares, and the rook lands on his other side.")


def brief_reply(board: chess.Board, move: chess.Move) -> Text:
    """The other side's move, which the learner has just seen."""
    piece = noun(board, move.from_square)
    if board.is_capture(move):
        victim = noun(board, victim_square(board, move))
        return msg("{piece.Coloured} captures {victim.your}.", piece=piece, victim=victim)
    return msg("The other side answers with {piece.the}.", piece=piece)


def brief_loss(board: chess.Board, capture: chess.Move) -> Text:
    """For the learner's move that led to ``board``, and allows that capture."""
    attacker, victim = noun(board, capture.from_square), noun(board, victim_square(board, capture))
    if attacker.piece.piece_type == victim.piece.piece_type:
        return msg("That lets {attacker.coloured} capture {victim.your}.", attacker=attacker, victim=victim)
    return msg("That lets {attacker.the} capture {victim.your}.", attacker=attacker, victim=victim)


def brief_way_out(board: chess.Board, answer: chess.Move) -> Text:
    """Why a check is not mate."""
    piece = noun(board, answer.from_square)
    return {
        WayOut.FLEE: msg("The king still has a square to flee to."),
        WayOut.BLOCK: msg("{piece.Coloured} can block the check.", piece=piece),
        WayOut.CAPTURE: msg("{piece.Coloured} can capture the piece that gives check.", piece=piece),
    }[answer_of(board, answer)]
