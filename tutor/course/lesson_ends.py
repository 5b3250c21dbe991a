"""The pages between a lesson's steps: the end of a part, the end of the lesson, and the list of its parts."""

from tutor.course.activity import Choose, Command, Finding, GoTo, Offer, Summary
from tutor.course.outline import Done, Kind, Link, Outline, Part
from tutor.text import Text, Words, msg, nmsg, pmsg

TO_THE_PATH = Offer("map", pmsg("tab", "Path"), "path", None)
FINISH = Offer("finish", msg("Finish it"), "next", Choose("/finish"))
MEND = Offer("again", msg("More stars"), "prize", Choose("/mend"))
_REPEAT = Offer("again", msg("Repeat"), "restart", Command.RESTART)
_REVIEW = Offer("review", pmsg("button", "Review"), "restart", Link(Kind.REVIEW))
_UNFINISHED = msg("Not finished yet")


def part_end(outline: Outline, number: int, done: Done, *, review: bool) -> Summary:
    """Of any part but the last. A ``review`` that is due comes before the next part."""
    part, following = outline.parts[number : number + 2]
    own = Outline(outline.id, outline.title, (), part.steps, tuple(it for it in part.steps if it in outline.exercises))
    onward = Offer("next", msg("Next part"), "next", Command.NEXT)
    if not outline.parts_done(done)[number] and (left := own.left(done)):
        return Summary(_UNFINISHED, (_waiting(left),), (TO_THE_PATH, onward, FINISH), is_finished=False)
    coming = msg("Next: **{part}**", part=_name(following, number + 1))
    note = msg("Now a short review of what you learnt before.") if review else coming
    exits = (TO_THE_PATH, onward, _REVIEW) if review else (TO_THE_PATH, onward)
    stars = own.stars(done) if own.exercises else 0
    return Summary(msg("Part complete!"), (note,), exits, stars or None, celebrates=True)


def lesson_end(
    outline: Outline, done: Done, recap: tuple[Words, ...], onward: tuple[Offer, ...], *, review: bool
) -> Summary:
    if left := outline.left(done):
        return Summary(_UNFINISHED, (_waiting(left),), (_REPEAT, TO_THE_PATH, FINISH), recap=recap, is_finished=False)
    stars = outline.stars(done)
    has_more = stars < 3 and bool(outline.exercises)
    note = (msg("Three stars are for no misses and no hints."),) if has_more else ()
    exits = (MEND if has_more else _REPEAT, TO_THE_PATH, *([_REVIEW] if review else []), *onward)
    return Summary(msg("Lesson complete!"), note, exits, stars, True, recap)


def contents(outline: Outline, done: Done) -> Summary:
    parts = tuple(
        Finding(
            msg("{number}. {part}", number=number + 1, part=part.title) if part.title else _name(part, number),
            is_done,
            GoTo(outline.steps.index(part.steps[0])),
        )
        for number, (part, is_done) in enumerate(zip(outline.parts, outline.parts_done(done), strict=True))
    )
    stay = Offer("next", msg("Continue"), "next", Command.NEXT)
    return Summary(outline.title, (msg("Choose any part."),), (TO_THE_PATH, stay), findings=parts)


def _name(part: Part, number: int) -> Words:
    return part.title or msg("Part {number}", number=number + 1)


def _waiting(left: int) -> Text:
    return nmsg("One exercise is still waiting for you.", "{n} exercises are still waiting for you.", left)
