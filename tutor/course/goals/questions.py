"""Goals met by choosing an answer: legal, verdict and choice."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

import chess

from tutor.course.activity import Choice, Scene
from tutor.course.attempt import Miss, Mistake
from tutor.course.goals.base import need_kings
from tutor.course.lesson import Goal, Step
from tutor.course.rebuffs import rebuff
from tutor.course.scenes import played, state_marks, still
from tutor.rules.briefs import brief_state
from tutor.rules.describe import why_legal
from tutor.rules.draws import why_no_draw
from tutor.rules.endings import DRAWS, HAS_A_MOVE, KING_STATES, LABELS, NO_MATE, Verdict, explain, king_state, verdict
from tutor.rules.marks import Explanation, Mark, path
from tutor.rules.no_mate import why_alive
from tutor.rules.refusals import refuse
from tutor.text import Side, Text, Words, kind, msg, pmsg


class Reasoning(NamedTuple):
    """The right answer, and what shows it."""

    answer: str
    sentences: tuple[Text, ...]
    scenes: tuple[Scene, ...]
    mistake: Mistake


class Question(Goal):
    @abstractmethod
    def choices(self, step: Step) -> tuple[Choice, ...]: ...

    @abstractmethod
    def reasoning(self, step: Step) -> Reasoning: ...

    def marks(self, step: Step) -> tuple[Mark, ...]:
        """What the question points at."""
        return ()

    def clue(self, step: Step) -> tuple[Mark, ...]:
        """Where to look, for the second hint."""
        return ()

    def rebuttal(self, step: Step, chosen: str, why: tuple[Text, ...], fix: tuple[Text, ...]) -> tuple[Text, ...]:
        """For a wrong answer, out of the reasoning's sentences and the correction of the idea that it fits, if any."""
        return *why, *fix


class Legal(Question):
    name = "legal"
    move: chess.Move

    def prompt(self, step: Step) -> Text:
        if self.move.promotion is not None:
            return msg("May this piece follow the arrow and become {piece.a}?", piece=kind(self.move.promotion))
        return msg("Is the move that the arrow shows **allowed**?")

    def idea(self, step: Step) -> Text:
        if step.board.king(step.learner) is not None:  # Whatever the answer, so as not to give it away.
            return msg("Check how this piece moves, its way, and whether the king stays safe.")
        return msg("Check how this piece moves, its way, and the square where it lands.")

    def choices(self, step: Step) -> tuple[Choice, ...]:
        return Choice("yes", msg("Yes")), Choice("no", msg("No"))

    def marks(self, step: Step) -> tuple[Mark, ...]:
        return (path(self.move),)

    def clue(self, step: Step) -> tuple[Mark, ...]:
        refusal = refuse(step.board, self.move, special_moves=step.special_moves)
        return refusal.marks if refusal else ()

    def reasoning(self, step: Step) -> Reasoning:
        refused = rebuff(step.board, self.move, special_moves=step.special_moves)
        if refused is None:
            sentences = why_legal(step.board, self.move)
            return Reasoning("yes", sentences, played(step.board, [self.move]), Mistake(Miss.THOUGHT_ILLEGAL))
        return Reasoning("no", refused.sentences, (refused.scene(still(step.board)),), refused.mistake)

    def rebuttal(self, step: Step, chosen: str, why: tuple[Text, ...], fix: tuple[Text, ...]) -> tuple[Text, ...]:
        """A refusal sets its idea right by itself. For a legal move, the correction is the more exact reason."""
        return (*fix, *why[1:]) if fix and chosen == "no" else why


class Judge(Question):
    name = "verdict"
    options: tuple[Verdict, ...] = ()
    """The answers on offer; by default the states of the king, or the kinds of draw if it is one."""

    def prompt(self, step: Step) -> Text:
        return msg("{side.The} is to move. What do you see on the board?", side=Side(step.learner))

    def idea(self, step: Step) -> Text:
        if self._about_draws(step):
            return msg("See whether mate is still possible, and count the repetitions and the moves.")
        return msg("See whether the king is attacked, and whether his side has a legal move.")

    def flaws(self, step: Step) -> Iterator[Text]:
        yield from need_kings(self, step)
        answer = self.answer(step)
        if answer not in self._options(step):
            yield msg("The rules give the answer {answer}. Add it to the options.", answer=answer.value)

    def choices(self, step: Step) -> tuple[Choice, ...]:
        options, names = self._options(step), dict(LABELS)
        # "Not in check" is true of a stalemate and of most draws too.
        if Verdict.STALEMATE in options or self._about_draws(step):
            none = pmsg("verdict", "None of these")
            names[Verdict.NOTHING] = none if Verdict.CHECK in options else pmsg("verdict", "The game goes on")
        if Verdict.REPETITION in options or Verdict.FIFTY in options:  # A game goes on until such a draw is claimed.
            names[Verdict.NOTHING] = pmsg("verdict", "No right to a draw")
        if set(NO_MATE) <= set(options):
            names[Verdict.INSUFFICIENT] = pmsg("verdict", "Draw: too few pieces to mate")
            names[Verdict.DEAD] = pmsg("verdict", "Draw: enough pieces, but no mate")
        return tuple(Choice(option.value, names[option]) for option in options)

    def answer(self, step: Step) -> Verdict:
        """The right option. In a dead position, either kind of dead position will do, or else a check that is there."""
        state = verdict(step.board)
        if state in self.options or state not in NO_MATE:
            return state
        checked = (Verdict.CHECK,) if king_state(step.board) is Verdict.CHECK else ()
        return next((option for option in (*NO_MATE, *checked) if option in self.options), state)

    def _options(self, step: Step) -> tuple[Verdict, ...]:
        answer = self.answer(step)
        if answer is Verdict.DEAD and answer not in self.options:
            # An author may not have seen that the position is dead, and the lesson must open all the same.
            others = (state for state in KING_STATES if state is not Verdict.CHECK or not step.board.is_check())
            return (*(self.options or others), answer)
        draws = (draw for draw in DRAWS if draw is not Verdict.DEAD)
        return self.options or (KING_STATES if answer in KING_STATES else (Verdict.NOTHING, *draws))

    def _about_draws(self, step: Step) -> bool:
        return any(option in DRAWS for option in self._options(step))

    def clue(self, step: Step) -> tuple[Mark, ...]:
        return state_marks(step.board)

    def reasoning(self, step: Step) -> Reasoning:
        board, answer = step.board, self.answer(step)
        sentences, marks = brief_state(board, answer)
        if answer is Verdict.NOTHING and self._about_draws(step):
            sentences, marks = self._why_play_on(step)
        elif answer is Verdict.NOTHING and Verdict.STALEMATE not in self._options(step):
            sentences, marks = explain(board, answer).sentences[:1], ()
        return Reasoning(
            answer.value, sentences, (still(board, marks, display=step.display),), Mistake(Miss.WRONG_VERDICT)
        )

    def rebuttal(self, step: Step, chosen: str, why: tuple[Text, ...], fix: tuple[Text, ...]) -> tuple[Text, ...]:
        """Where play goes on, the reason against the draw that was chosen comes first."""
        if self.answer(step) is Verdict.NOTHING and self._about_draws(step):
            against = _against_draws(step.board)[0].get(Verdict(chosen))
            why = tuple(sorted(why, key=lambda sentence: sentence != against))
        elif self.answer(step) is Verdict.CHECK and Verdict(chosen) in (Verdict.REPETITION, Verdict.FIFTY):
            why = (_against_draws(step.board)[0][Verdict(chosen)], *why)
        return *why, *fix

    def _why_play_on(self, step: Step) -> Explanation:
        """Why none of the draws among the options applies."""
        reasons, marks = _against_draws(step.board)
        sentences = tuple(dict.fromkeys(reasons[option] for option in self._options(step) if option in reasons))
        lead = (msg("None of these draws applies, so the game goes on."),) if len(sentences) > 1 else ()
        return Explanation((*lead, *sentences), marks if reasons[Verdict.DEAD] in sentences else ())


def _against_draws(board: chess.Board) -> tuple[dict[Verdict, Text], tuple[Mark, ...]]:
    """Why each draw does not apply, and the marks that show the position to be alive."""
    (repeated, counted), ((alive,), marks) = why_no_draw(board), why_alive(board)
    reasons = {Verdict.STALEMATE: HAS_A_MOVE} | dict.fromkeys(NO_MATE, alive)
    reasons |= dict.fromkeys((Verdict.REPETITION, Verdict.FIVEFOLD), repeated)
    return reasons | dict.fromkeys((Verdict.FIFTY, Verdict.SEVENTY_FIVE), counted), marks


class Quiz(Question):
    name = "choice"
    options: tuple[Words, ...]
    answer: int
    """An index into the options."""

    def prompt(self, step: Step) -> Text:
        return msg("Choose the right answer.")

    def idea(self, step: Step) -> Text:
        return msg("Go through the answers one by one, and rule out those that cannot be right.")

    def choices(self, step: Step) -> tuple[Choice, ...]:
        return tuple(Choice(str(number), label) for number, label in enumerate(self.options, 1))

    def reasoning(self, step: Step) -> Reasoning:
        return Reasoning(
            str(self.answer + 1), (), (still(step.board, step.marks, display=step.display),), Mistake(Miss.WRONG_CHOICE)
        )
