"""Every wrong idea, by the lesson that sets it right. The ids are stored, so they never change.

Broad ideas come before narrow ones: of several that fit an answer, the last is the likeliest.
"""

from typing import NamedTuple

import chess

from tutor.rules.ideas import ending, moving, safety, special
from tutor.rules.ideas.special import Ban
from tutor.rules.ideas.variant import Variant
from tutor.text import Text, msg, pmsg

_SPECIAL_MOVES = ("castling", "promotion", "en-passant")
_OTHER_DRAWS = ("repetition", "fifty-moves", "dead-position")


class Idea(NamedTuple):
    id: str
    lesson: str
    rules: Variant
    belief: Text
    """What follows “thinks that”."""
    correction: Text

    @property
    def is_essential(self) -> bool:
        """Whether someone who holds it does not yet know the rules."""
        return self.lesson not in _OTHER_DRAWS


_TABLE: dict[str, dict[str, tuple[Variant, Text, Text]]] = {
    "rook": {
        "turns-corner": (
            moving.TURNS_A_CORNER,
            pmsg("thinks that", "a move may turn a corner"),
            msg("A move goes one way only: to turn, you need a second move."),
        ),
        "never-backwards": (
            moving.NEVER_BACK,
            pmsg("thinks that", "pieces cannot go backwards"),
            msg("Every piece but the pawn may go backwards too."),
        ),
        "capture-compulsory": (
            moving.MUST_CAPTURE,
            pmsg("thinks that", "a piece that can capture must capture"),
            msg("Being able to capture does not mean that you have to."),
        ),
        "lands-on-own": (
            moving.LANDS_ON_OWN,
            pmsg("thinks that", "a piece may land on one of its own side"),
            msg("You cannot go to a square that has one of your own pieces."),
        ),
        "rook-jumps": (
            moving.jumps(chess.ROOK),
            pmsg("thinks that", "the rook jumps over pieces"),
            msg("The rook's way ends at the first piece that it meets."),
        ),
        "rook-aslant": (
            moving.moves_like(chess.ROOK, chess.BISHOP),
            pmsg("thinks that", "the rook can go diagonally"),
            msg("The rook never goes diagonally, not even one square."),
        ),
    },
    "bishop": {
        "bishop-jumps": (
            moving.jumps(chess.BISHOP),
            pmsg("thinks that", "the bishop jumps over pieces"),
            msg("The bishop's way ends at the first piece that it meets."),
        ),
        "bishop-straight": (
            moving.moves_like(chess.BISHOP, chess.ROOK),
            pmsg("thinks that", "the bishop can go straight, like the rook"),
            msg("The bishop never goes straight like the rook, not even one square."),
        ),
    },
    "queen": {
        "queen-jumps": (
            moving.jumps(chess.QUEEN),
            pmsg("thinks that", "the queen jumps over pieces"),
            msg("Even the queen's way ends at the first piece that she meets."),
        ),
        "queen-as-knight": (
            moving.moves_like(chess.QUEEN, chess.KNIGHT),
            pmsg("thinks that", "the queen also moves as a knight"),
            msg("The queen has the moves of the rook and the bishop, and no others."),
        ),
    },
    "knight": {
        "knight-blocked": (
            moving.KNIGHT_IS_BLOCKED,
            pmsg("thinks that", "pieces in the way stop the knight"),
            msg("The knight jumps over whatever is in its way."),
        ),
        "knight-takes-jumped": (
            moving.KNIGHT_TAKES_JUMPED,
            pmsg("thinks that", "the knight captures what it jumps over"),
            msg("The knight captures only where it lands, not what it jumps over."),
        ),
        "knight-two-in-line": (
            moving.KNIGHT_TWO_IN_LINE,
            pmsg("thinks that", "the knight can go two squares in a line"),
            msg("The knight never goes just straight or diagonally: its L always turns."),
        ),
        "knight-three-and-one": (
            moving.KNIGHT_THREE_AND_ONE,
            pmsg("thinks that", "the knight goes three squares and one"),
            msg("The long side of the knight's L is two squares, not three."),
        ),
    },
    "pawn": {
        "pawn-takes-ahead": (
            moving.PAWN_TAKES_AHEAD,
            pmsg("thinks that", "a pawn captures straight ahead"),
            msg("A pawn never captures what stands right in front of it."),
        ),
        "pawn-steps-aslant": (
            moving.PAWN_STEPS_ASLANT,
            pmsg("thinks that", "a pawn can step diagonally with nothing to capture"),
            msg("A pawn goes diagonally only when it captures."),
        ),
        "pawn-never-takes": (
            moving.PAWN_NEVER_TAKES,
            pmsg("thinks that", "a pawn cannot capture diagonally"),
            msg("A pawn does capture, one step diagonally forward."),
        ),
        "pawn-goes-back": (
            moving.PAWN_GOES_BACK,
            pmsg("thinks that", "a pawn can go backwards or sideways"),
            msg("Every step of a pawn takes it forward."),
        ),
        "pawn-takes-back": (
            moving.PAWN_TAKES_BACK,
            pmsg("thinks that", "a pawn captures backwards or sideways"),
            msg("Even to capture, a pawn has to go forward."),
        ),
        "pawn-always-two": (
            moving.PAWN_ALWAYS_TWO,
            pmsg("thinks that", "a pawn may always go two squares"),
            msg("Each pawn has the double step only from its starting square."),
        ),
        "pawn-two-at-first": (
            moving.PAWN_TWO_AT_FIRST,
            pmsg("thinks that", "only the first move of the game may be a pawn's double step"),
            msg("A pawn on its starting square may go two squares at any time in the game."),
        ),
        "pawn-jumps": (
            moving.PAWN_JUMPS,
            pmsg("thinks that", "a pawn's double step can jump over a piece"),
            msg("The double step is no jump: both squares must be empty."),
        ),
    },
    "king": {
        "king-is-taken": (
            safety.KING_IS_TAKEN,
            pmsg("thinks that", "the game is won by capturing the king"),
            msg(
                "Kings are never captured. Yours may never be left under attack, and the game ends when "
                "that cannot be helped."
            ),
        ),
        "king-slides": (
            moving.moves_like(chess.KING, chess.QUEEN),
            pmsg("thinks that", "the king goes as far as a queen"),
            msg("The king goes the same ways as the queen, but only one step."),
        ),
        "king-into-attack": (
            safety.KING_INTO_ATTACK,
            pmsg("thinks that", "the king may step onto an attacked square"),
            msg("Other pieces may risk an attacked square, but the king may not."),
        ),
        "king-takes-defended": (
            safety.KING_TAKES_DEFENDED,
            pmsg("thinks that", "the king may capture a defended piece"),
            msg("The king captures only a piece that nothing defends."),
        ),
        "kings-touch": (
            safety.KINGS_TOUCH,
            pmsg("thinks that", "the two kings may stand side by side"),
            msg("There is always at least one square between the two kings."),
        ),
        "king-never-takes": (
            safety.KING_NEVER_TAKES,
            pmsg("thinks that", "the king cannot capture"),
            msg("The king does capture, as long as the piece is not defended."),
        ),
    },
    "setup": {
        "dark-corner": (
            special.DARK_CORNER,
            pmsg("thinks that", "the dark corner of the board goes on the right"),
            msg("Remember: light on the right."),
        ),
        "king-queen-changed": (
            special.KING_AND_QUEEN_CHANGED,
            pmsg("thinks that", "the king starts on the d file and the queen on the e file"),
            msg(
                "The white queen starts on a light square and the black queen on a dark one, each with her "
                "king beside her."
            ),
        ),
        "black-starts": (
            special.BLACK_STARTS,
            pmsg("thinks that", "Black may make the first move"),
            msg("White always makes the first move of a game."),
        ),
    },
    "check": {
        "check-ignored": (
            safety.CHECK_IGNORED,
            pmsg("thinks that", "a check may be ignored"),
            msg("A check must be answered at once, before anything else."),
        ),
        "only-king-answers": (
            safety.ONLY_KING_ANSWERS,
            pmsg("thinks that", "only the king can answer a check"),
            msg("Another piece may answer a check too, by blocking it or by capturing the attacker."),
        ),
        "retreat-on-line": (
            safety.RETREAT_ON_LINE,
            pmsg("thinks that", "the king may back away along the line of a check"),
            msg("Backing away does not help while the king stays in the attacker's path."),
        ),
    },
    "pin": {
        "pinned-leaves": (
            safety.PINNED_LEAVES,
            pmsg("thinks that", "a pinned piece may leave its line"),
            msg("A piece that alone shields its king from an attack must stay on that line."),
        ),
        "pinned-never-moves": (
            safety.PINNED_NEVER_MOVES,
            pmsg("thinks that", "a pinned piece can never move"),
            msg("A pinned piece may move along the pin, and may capture its attacker."),
        ),
        "pinned-guards-nothing": (
            safety.PINNED_GUARDS_NOTHING,
            pmsg("thinks that", "a pinned piece guards no square"),
            msg("Even a pinned piece keeps the enemy king off the squares that it attacks."),
        ),
    },
    "checkmate": {
        "check-is-mate": (
            ending.EVERY_CHECK_IS_MATE,
            pmsg("thinks that", "every check is checkmate"),
            msg("A check is mate only when it has no answer."),
        ),
        "mate-if-no-flight": (
            ending.MATE_IF_NO_FLIGHT,
            pmsg("thinks that", "a check is mate whenever the king cannot flee"),
            msg("Before you call it mate, see whether a piece can block or capture the attacker."),
        ),
    },
    "stalemate": {
        "stalemate-wins": (
            ending.STALEMATE_WINS,
            pmsg("thinks that", "stalemate wins the game"),
            msg("With no check there is no mate: stalemate is a draw, however large the lead."),
        ),
        "stalemate-if-king-stuck": (
            ending.STALEMATE_IF_KING_IS_STUCK,
            pmsg("thinks that", "it is stalemate whenever the king cannot move"),
            msg("It is stalemate only when the side to move can move no piece at all."),
        ),
    },
    "castling": {
        "castle-king-to-b": (
            special.KING_TO_B_FILE,
            pmsg("thinks that", "the king goes three squares in long castling"),
            msg("On either side, the king castles by going exactly two squares."),
        ),
        "castle-king-moved": (
            special.castles_despite(Ban.KING_MOVED),
            pmsg("thinks that", "a king who has moved and come back may castle"),
            msg("Coming back does not give the king his right to castle again."),
        ),
        "castle-rook-moved": (
            special.castles_despite(Ban.ROOK_MOVED),
            pmsg("thinks that", "a rook that has moved and come back may castle"),
            msg("Coming back does not give a rook its right to castle again."),
        ),
        "castle-over-piece": (
            special.castles_despite(Ban.PIECE_BETWEEN),
            pmsg("thinks that", "castling may jump over a piece"),
            msg("Clear the way between king and rook first, and castle later."),
        ),
        "castle-in-check": (
            special.castles_despite(Ban.IN_CHECK),
            pmsg("thinks that", "castling is a way out of check"),
            msg("Castling is never an answer to a check."),
        ),
        "castle-through-check": (
            special.castles_despite(Ban.THROUGH_CHECK),
            pmsg("thinks that", "the king may castle across an attacked square"),
            msg("The square that the king crosses must be safe too."),
        ),
        "castle-into-check": (
            special.castles_despite(Ban.INTO_CHECK),
            pmsg("thinks that", "the king may castle onto an attacked square"),
            msg("Like any king move, castling must end on a safe square."),
        ),
        "castle-rook-attacked": (
            special.ROOK_ATTACKED,
            pmsg("thinks that", "an attacked rook may not castle"),
            msg("In castling only the king has to be safe, not the rook."),
        ),
        "castle-b-attacked": (
            special.B_FILE_ATTACKED,
            pmsg("thinks that", "an attack on b1 or b8 forbids long castling"),
            msg("In castling the king never touches b1 or b8, so an attack there does not matter."),
        ),
        "castle-checked-earlier": (
            special.CHECKED_EARLIER,
            pmsg("thinks that", "a king who was once in check may not castle"),
            msg("A check that is over does not forbid castling, as long as the king has not moved."),
        ),
    },
    "promotion": {
        "promote-only-captured": (
            special.ONLY_A_CAPTURED_PIECE,
            pmsg("thinks that", "a pawn can become only a piece that was captured"),
            msg("It does not matter what has been captured: you may even have a second queen."),
        ),
        "promote-only-queen": (
            special.ONLY_A_QUEEN,
            pmsg("thinks that", "a pawn can become only a queen"),
            msg("You choose: a queen, a rook, a bishop or a knight."),
        ),
        "promote-stays-pawn": (
            special.promotes_to(None),
            pmsg("thinks that", "a pawn may stay a pawn on the last rank"),
            msg("Promotion is not optional: no pawn ever stays on the last rank."),
        ),
        "promote-to-king": (
            special.promotes_to(chess.KING),
            pmsg("thinks that", "a pawn may become a king"),
            msg("Each side has just one king, for the whole game."),
        ),
    },
    "en-passant": {
        "no-en-passant": (
            special.NO_EN_PASSANT,
            pmsg("thinks that", "there is no capture en passant"),
            msg("Right after its double step, a pawn may be captured en passant."),
        ),
        "en-passant-compulsory": (
            special.MUST_TAKE_EN_PASSANT,
            pmsg("thinks that", "capturing en passant is compulsory"),
            msg("Like any capture, en passant is your choice."),
        ),
        "en-passant-later": (
            special.EN_PASSANT_LATER,
            pmsg("thinks that", "en passant may be played later"),
            msg("En passant is now or never: the chance lasts one move."),
        ),
        "en-passant-one-step": (
            special.EN_PASSANT_AFTER_ONE_STEP,
            pmsg("thinks that", "en passant is allowed after a single step too"),
            msg("Only a double step can be answered en passant."),
        ),
        "en-passant-by-any": (
            special.EN_PASSANT_BY_ANY,
            pmsg("thinks that", "any piece can capture en passant"),
            msg("No piece but a pawn captures en passant."),
        ),
        "en-passant-of-any": (
            special.EN_PASSANT_OF_ANY,
            pmsg("thinks that", "any piece can be captured en passant"),
            msg("No piece but a pawn can be captured en passant."),
        ),
    },
    "repetition": {
        "repetition-in-a-row": (
            ending.REPETITION_IN_A_ROW,
            pmsg("thinks that", "a repetition needs the same moves in a row"),
            msg("It is the position that counts, whatever moves bring it back."),
        ),
        "three-checks": (
            ending.THREE_CHECKS_DRAW,
            pmsg("thinks that", "three checks in a row make a draw"),
            msg("The number of checks makes no draw. It takes the same position three times."),
        ),
    },
    "fifty-moves": {
        "count-goes-on": (
            ending.COUNT_GOES_ON,
            pmsg("thinks that", "the count of fifty moves goes on after a pawn move or a capture"),
            msg("Any pawn move or capture sets the count back to zero."),
        ),
        "lone-king-draws": (
            ending.LONE_KING_DRAWS,
            pmsg("thinks that", "a lone king draws after 16 or 25 moves"),
            msg("A lone king has no shorter count: it is always fifty moves by each side."),
        ),
    },
    "dead-position": {
        "minor-piece-mates": (
            ending.MINOR_PIECE_MATES,
            pmsg("thinks that", "one bishop or one knight is enough to mate"),
            msg("A king with just one bishop or one knight can never mate a lone king."),
        ),
    },
}
IDEAS = {name: Idea(name, lesson, *row) for lesson, rows in _TABLE.items() for name, row in rows.items()}


def ideas(*, special_moves: bool = True) -> list[Idea]:
    """Without ``special_moves``, those that a learner who has not met them can hold."""
    return [idea for idea in IDEAS.values() if special_moves or idea.lesson not in _SPECIAL_MOVES]


def allowing(board: chess.Board, move: chess.Move, *, special_moves: bool = True) -> Idea | None:
    """The likeliest idea behind an illegal attempt."""
    among = reversed(ideas(special_moves=special_moves))
    return next((idea for idea in among if move in idea.rules.adds(board, move.from_square)), None)
