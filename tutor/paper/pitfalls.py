"""The wrong ideas that a teacher should expect in a lesson."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tutor.course.diagnosis import caught
from tutor.course.lesson import Step
from tutor.rules.ideas.table import IDEAS
from tutor.text import Text, msg, pmsg

_MOST_CAUGHT, _MOST_STEPS = 4, 20


class Pitfall(NamedTuple):
    belief: Text
    """What follows “thinks that”."""
    correction: Text


def _known(*ideas: str) -> tuple[Pitfall, ...]:
    return tuple(Pitfall(IDEAS[it].belief, IDEAS[it].correction) for it in ideas)


# These lessons set no rule right for the first time. Their own ideas are not about which moves are legal, or are not
# told by any answer, so the table of wrong ideas has no row for them.
_OTHERS = {
    "board": (
        *_known("king-is-taken", "dark-corner", "black-starts"),
        Pitfall(
            pmsg("thinks that", "a square's name changes when you sit on Black's side"),
            msg("A square has one name for both players: a1 is always at White's left."),
        ),
    ),
    "capture": (
        *_known("capture-compulsory", "king-takes-defended"),
        Pitfall(
            pmsg("thinks that", "a defended piece cannot be captured"),
            msg("Any piece but the king may capture it, and may then be captured back."),
        ),
    ),
    "protection": (
        Pitfall(
            pmsg("thinks that", "an attacked piece has to move away"),
            msg("You may also defend it, block the attack or capture the attacker."),
        ),
        Pitfall(
            pmsg("thinks that", "a piece is safe wherever it flees"),
            msg("Before you let go, see whether an enemy piece attacks its new square."),
        ),
    ),
    "values": (
        Pitfall(
            pmsg("thinks that", "whoever has more points wins the game"),
            msg("Points only help you to choose a trade. To win, you attack the king so that nothing can save him."),
        ),
        Pitfall(
            pmsg("thinks that", "losing a piece is always bad"),
            msg("Count both sides: giving a knight for a rook wins 2 points."),
        ),
    ),
    "escape-check": (
        *_known("only-king-answers", "retreat-on-line"),
        Pitfall(
            pmsg("thinks that", "a knight's check can be blocked"),
            msg("The knight jumps, so capture it or move your king."),
        ),
    ),
    "fork": (
        Pitfall(
            pmsg("thinks that", "only the knight can fork"),
            msg("Any piece can attack two at once, even a pawn or the king."),
        ),
        Pitfall(
            pmsg("thinks that", "a fork captures both pieces"),
            msg("A move captures one piece at most. The other side saves one, and you take the other."),
        ),
    ),
    "queen-mate": (
        *_known("stalemate-wins"),
        Pitfall(
            pmsg("thinks that", "giving check after check leads to mate"),
            msg("The queen cannot mate alone. Shut the king in at the edge, and bring your own king."),
        ),
    ),
    "rook-mate": (
        *_known("stalemate-wins", "lone-king-draws"),
        Pitfall(
            pmsg("thinks that", "you may pass when no move suits you"),
            msg("Nobody may pass. Make a waiting move with the rook."),
        ),
    ),
    "notation": (
        Pitfall(
            pmsg("thinks that", "a pawn's move is written with a P"),
            msg("A pawn has no letter: write just the square, such as e4."),
        ),
        Pitfall(
            pmsg("thinks that", "you write the square that the piece leaves"),
            msg("Write the square where it lands: first the letter, then the number."),
        ),
    ),
    "first-game": (
        Pitfall(
            pmsg("thinks that", "the queen should come out first"),
            msg("She gets chased, and you lose time. Bring out knights and bishops first."),
        ),
        Pitfall(
            pmsg("thinks that", "only your own plan matters"),
            msg("Before every move, ask what the other side's last move attacks."),
        ),
    ),
    "etiquette": (
        *_known("king-is-taken"),
        Pitfall(
            pmsg("thinks that", "a check counts only if you say “check”"),
            msg("Nobody has to say it. Look after your own king."),
        ),
        Pitfall(
            pmsg("thinks that", "a bad move may be taken back"),
            msg("A legal move stays once you let go of the piece. Think first, and touch later."),
        ),
    ),
}


def pitfalls(lesson: str, steps: Sequence[Step]) -> tuple[Pitfall, ...]:
    """A teacher's own lesson has the ideas that most of its first steps would catch."""
    if listed := _OTHERS.get(lesson) or _known(*(it.id for it in IDEAS.values() if it.lesson == lesson)):
        return listed
    times = Counter(idea.id for step in steps[:_MOST_STEPS] for idea in caught(step))
    return _known(*(idea for idea, _ in times.most_common(_MOST_CAUGHT)))
