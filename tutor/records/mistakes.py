"""Each kind of mistake in words for a teacher who may not play chess."""

from tutor.course.attempt import Miss
from tutor.rules.reasons import Reason
from tutor.text import Text, msg

_WORDS: dict[str, Text] = {
    Reason.EMPTY_SQUARE: msg("Moving from an empty square"),
    Reason.NOT_YOUR_TURN: msg("Moving the opponent's piece"),
    Reason.OWN_PIECE: msg("Landing on a piece of the same colour"),
    Reason.WRONG_SHAPE: msg("Moving the piece in a way that it does not move"),
    Reason.PATH_BLOCKED: msg("Jumping over another piece"),
    Reason.KING_CAPTURE: msg("Trying to capture the king"),
    Reason.PAWN_DIRECTION: msg("Moving a pawn backwards or sideways"),
    Reason.PAWN_BLOCKED: msg("Advancing a pawn that is blocked"),
    Reason.PAWN_DOUBLE_STEP: msg("Advancing two squares with a pawn that has already moved"),
    Reason.PAWN_NOTHING_TO_CAPTURE: msg("Moving a pawn diagonally with nothing to capture"),
    Reason.EN_PASSANT_UNAVAILABLE: msg("Capturing en passant when it is not allowed"),
    Reason.PROMOTION_PIECE: msg("Breaking the rule of promotion"),
    Reason.KING_INTO_CHECK: msg("Moving the king to an attacked square"),
    Reason.KING_TAKES_DEFENDED: msg("Capturing a defended piece with the king"),
    Reason.KINGS_ADJACENT: msg("Letting the two kings touch"),
    Reason.PINNED: msg("Moving a piece that shields its own king"),
    Reason.STILL_IN_CHECK: msg("Leaving the king in check"),
    Reason.DOUBLE_CHECK: msg("Not moving the king when two pieces give check"),
    Reason.EN_PASSANT_EXPOSES_KING: msg("Leaving the king open to attack by capturing en passant"),
    Reason.CASTLE_NO_ROOK: msg("Castling with no rook in the corner"),
    Reason.CASTLE_RIGHT_LOST: msg("Castling after the king or the rook has moved"),
    Reason.CASTLE_BLOCKED: msg("Castling with a piece in the way"),
    Reason.CASTLE_IN_CHECK: msg("Castling while in check"),
    Reason.CASTLE_THROUGH_CHECK: msg("Castling across an attacked square"),
    Reason.CASTLE_INTO_CHECK: msg("Castling onto an attacked square"),
    Miss.TOUCH_MOVE: msg("Not moving or capturing the piece that was touched"),
    Miss.THOUGHT_ILLEGAL: msg("Taking a legal move for an illegal one"),
    Miss.WRONG_VERDICT: msg("Mixing up check, checkmate and the draws"),
    Miss.WRONG_CHOICE: msg("Choosing the wrong answer to a question"),
    Miss.WRONG_SQUARE: msg("Pointing at the wrong square"),
    Miss.WRONG_HOME: msg("Setting up a piece on the wrong square"),
    Miss.WRONG_NOTATION: msg("Writing a move wrongly"),
    Miss.OTHER_MOVE: msg("Making a legal move that is not the one asked for"),
    Miss.DEAD_END: msg("Taking a route that cannot reach every star or piece"),
    Miss.LEFT_UNDER_ATTACK: msg("Leaving a piece where it can be captured"),
    Miss.LOSES_MATERIAL: msg("Making a move that loses something, or is only an even trade"),
    Miss.ONLY_DELAYS: msg("Giving a check that only puts off a threat"),
    Miss.WINS_LESS: msg("Winning something when another move wins more"),
    Miss.WINS_NOTHING: msg("Capturing nothing when there is something to win"),
    Miss.NO_FORK: msg("Not attacking two pieces at once when asked to"),
    Miss.FORK_FAILS: msg("Attacking two pieces in a way that the opponent can answer"),
    Miss.NO_CHECK: msg("Not attacking the king when asked for check or checkmate"),
    Miss.OTHER_ANSWER: msg("Getting out of check in another way than the one asked for"),
    Miss.ONLY_CHECK: msg("Giving a check that has an answer instead of checkmate"),
    Miss.MATE_NOT_FORCED: msg("Letting the king escape from mate"),
    Miss.STALEMATED: msg("Stalemating the opponent by accident"),
    Miss.DREW: msg("Leaving a position where no mate is possible"),
    Miss.GAVE_CHECK: msg("Attacking the king when asked for stalemate"),
    Miss.MOVE_LEFT: msg("Leaving the opponent a move when asked for stalemate"),
    Miss.NOT_CASTLING: msg("Making another move when asked to castle"),
    Miss.OTHER_SIDE: msg("Mixing up short and long castling"),
    Miss.NOT_EN_PASSANT: msg("Making another move when asked to capture en passant"),
    Miss.NOT_PROMOTION: msg("Not taking a pawn to the last rank when asked to promote"),
    Miss.OTHER_PIECE: msg("Promoting to the wrong piece"),
    Miss.EARLY_CLAIM: msg("Claiming a draw before the rules allow it"),
    Miss.PLAYED_ON: msg("Playing on when it was time to claim a draw"),
}


def in_words(reason: str) -> Text:
    """A reason that only a newer version knows gets a general sentence."""
    return _WORDS.get(reason, msg("Not finding what the exercise asks for"))
