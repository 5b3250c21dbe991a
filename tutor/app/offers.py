"""The buttons of a view."""

from tutor.course.activity import Command, Offer, View
from tutor.text import msg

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


def as_offer(button: Command | Offer, view: View) -> Offer:
    if isinstance(button, Offer):
        return button
    return Offer(button.value, _COMMANDS[button], button.value, button, button in view.offers)


def side_buttons(view: View) -> list[Offer]:
    """What a view offers besides its tools and its obvious next action."""
    commands = (Command.REPLAY, Command.SHOW_BEST, Command.CLAIM, Command.SKIP)
    in_tools = [as_offer(tool, view).to for tool in view.tools]
    buttons = [as_offer(command, view) for command in commands if command in view.offers and command not in in_tools]
    return [*buttons, *view.buttons]


def obvious(view: View) -> Offer | None:
    """What Enter does."""
    if view.summary is not None:
        return view.summary.exits[-1]
    return None if view.suggested is None else as_offer(view.suggested, view)
