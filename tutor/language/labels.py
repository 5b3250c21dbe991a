"""Names that the application and paper share."""

from tutor.text import Text, Words, msg

PRODUCT = msg("Learn Chess")
TO_WORK_ON = msg("What to work on")


def step_caption(lesson: Words, index: int, steps: int) -> Text:
    return msg("{lesson} · step {step} of {steps}", lesson=lesson, step=index + 1, steps=steps)
