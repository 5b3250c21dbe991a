"""Names that the window and the terminal share."""

from tutor.course.activity import Command, Kind, Link, Offer, View
from tutor.text import Text, Words, msg

PRODUCT = msg("Learn Chess")

_COMMANDS = {
    Command.HINT: msg("Hint"),
    Command.UNDO: msg("Undo"),
    Command.RESTART: msg("Restart"),
    Command.NEXT: msg("Next"),
    Command.REPLAY: msg("See again"),
    Command.SHOW_BEST: msg("Best way"),
    Command.CLAIM: msg("Claim a draw"),
    Command.SKIP: msg("Skip"),
    Command.PASTE: msg("Paste"),
}


def standing(lesson: Words, index: int, steps: int) -> Text:
    return msg("{lesson} · step {step} of {steps}", lesson=lesson, step=index + 1, steps=steps)


def as_offer(button: Command | Offer, view: View) -> Offer:
    if isinstance(button, Offer):
        return button
    return Offer(button.value, _COMMANDS[button], button.value, button, button in view.offers)


def side_buttons(view: View) -> list[Offer]:
    """What a view offers besides its tools and its obvious next action."""
    commands = (Command.REPLAY, Command.SHOW_BEST, Command.CLAIM, Command.SKIP)
    buttons = [as_offer(command, view) for command in commands if command in view.offers and command not in view.tools]
    if view.feedback is not None and view.feedback.rule is not None:
        buttons.insert(0, Offer("rule", msg("The rule"), "book", Link(Kind.RULE_ASIDE, view.feedback.rule)))
    return [*buttons, *view.buttons]
