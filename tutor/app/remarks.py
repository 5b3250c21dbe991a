"""Feedback as the guide gives it: one sentence, with the rest of the reasoning behind “Why?”."""

import re
from collections.abc import Callable
from functools import partial

from tutor.app.boards import Remark
from tutor.app.session import Session
from tutor.course.activity import Feedback, Offer, Tone
from tutor.course.outline import Kind, Link
from tutor.language.language import Language
from tutor.text import BOLD, msg

_MOODS = {Tone.SUCCESS: "cheering", Tone.REFUSAL: "pointing", Tone.HINT: "pointing", Tone.MISS: "thinking"}
_BRIEF = 15
"""How many words of an author's are shown, unless their first sentence has more."""
# A move's number, as in "1. Nf3", ends no sentence.
_BREAK = re.compile(rf"(?:(?<=[.!?])|(?<=[.!?]{BOLD})|(?<=[.!?][”»]))(?<!\s\d\.)(?<!^\d\.)\s+(?=[{BOLD}¿¡“«]*[A-ZÀ-Ý])")


def remark(
    session: Session,
    feedback: Feedback,
    is_open: bool,
    explain: Callable[[bool], None],
    take: Callable[[Offer, bool], None],
) -> Remark:
    """``explain`` opens or closes the reasoning. Its button stays, so that no other comes under the pointer."""
    (text, more), buttons = split(session.language, feedback), []
    if more:
        buttons.append(session.option("why", msg("Why?"), "ask", partial(explain, not is_open), chosen=is_open))
    if feedback.rule is not None:
        rule = Offer("rule", msg("The rule"), "book", Link(Kind.RULE_ASIDE, feedback.rule))
        buttons.append(session.button(*rule[:3], partial(take, rule, False)))
    return Remark(
        feedback.tone.value,
        session.say(feedback.title),
        text,
        feedback.stars,
        more if is_open else "",
        tuple(buttons),
        feedback.celebrates,
        session.say(feedback.help or ""),
        "" if is_open else more,
    )


def split(language: Language, feedback: Feedback) -> tuple[str, str]:
    """What is shown at once, and what waits. An author's paragraph is cut at the end of a sentence."""
    first, *others = dict.fromkeys(map(language.say, feedback.sentences)) or [""]
    shown, *rest = _BREAK.split(first)
    while rest and (len(f"{shown} {rest[0]}".split()) <= _BRIEF or shown.count(BOLD) % 2):
        shown = f"{shown} {rest.pop(0)}"
    return shown, " ".join((*rest, *others))


def mood(feedback: Feedback | None) -> str:
    if feedback is None:
        return "calm"
    return "cheering" if feedback.celebrates else "pointing" if feedback.help else _MOODS.get(feedback.tone, "calm")


def guide(session: Session, mood: str) -> str | None:
    """The name of its drawing, unless the learner has hidden it."""
    return f"guide-{mood}" if session.learner.preferences.guide else None
