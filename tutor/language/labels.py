"""Names that the window and the terminal share."""

from tutor.course.activity import Command, Summary
from tutor.text import Text, Words, msg, nmsg

PRODUCT = msg("Learn Chess")

_COMPLETE = msg("Lesson complete!")

COMMANDS = {
    Command.HINT: msg("Hint"),
    Command.UNDO: msg("Undo"),
    Command.RESTART: msg("Restart"),
    Command.NEXT: msg("Next"),
    Command.REPLAY: msg("See again"),
    Command.SHOW_BEST: msg("Best way"),
    Command.CLAIM: msg("Claim a draw"),
}


def standing(lesson: Words, index: int, steps: int) -> Text:
    return msg("{lesson} · step {step} of {steps}", lesson=lesson, step=index + 1, steps=steps)


def ending(summary: Summary) -> tuple[Text, Text]:
    """The heading of a lesson's end, and the line under it."""
    if left := summary.exercises - summary.solved:
        return msg("Not finished yet"), nmsg(
            "One exercise is still waiting for you.", "{n} exercises are still waiting for you.", left
        )
    if summary.stars < 3:
        return _COMPLETE, msg("You solved every exercise. Go through it again whenever you like, to win more stars.")
    return _COMPLETE, msg("You solved every exercise.")
