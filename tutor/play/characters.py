"""The four levels as characters. Home shows them, so this imports neither chess nor the opponent."""

from typing import NamedTuple

from tutor.course.logbook import FULL_GAME, Scorebook
from tutor.text import Text, msg, pmsg


class Character(NamedTuple):
    """Each phrase is whole, since the name's gender and article differ from one language to the next."""

    figure: str
    name: Text
    line: Text
    """How it plays. A test holds this against its level."""
    against: Text
    beaten: Text
    won: Text
    drew: Text
    thinks: Text
    plays_on: Text
    subject: Text
    """The name with its article, to begin a sentence."""


CHARACTERS = {
    1: Character(
        "chick",
        msg("Chick"),
        msg("Is still learning, and often gives pieces away."),
        msg("Against the Chick"),
        msg("**You won** against the Chick!"),
        msg("The Chick won this time."),
        msg("You drew with the Chick."),
        msg("The Chick is thinking…"),
        msg("The Chick wants to play on."),
        pmsg("subject", "The Chick"),
    ),
    2: Character(
        "rabbit",
        msg("Rabbit"),
        msg("Sees most captures, but is sometimes careless."),
        msg("Against the Rabbit"),
        msg("**You won** against the Rabbit!"),
        msg("The Rabbit won this time."),
        msg("You drew with the Rabbit."),
        msg("The Rabbit is thinking…"),
        msg("The Rabbit wants to play on."),
        pmsg("subject", "The Rabbit"),
    ),
    3: Character(
        "fox",
        msg("Fox"),
        msg("Spots the pieces that you leave unprotected."),
        msg("Against the Fox"),
        msg("**You won** against the Fox!"),
        msg("The Fox won this time."),
        msg("You drew with the Fox."),
        msg("The Fox is thinking…"),
        msg("The Fox wants to play on."),
        pmsg("subject", "The Fox"),
    ),
    4: Character(
        "owl",
        msg("Owl"),
        msg("Thinks further ahead than all the others."),
        msg("Against the Owl"),
        msg("**You won** against the Owl!"),
        msg("The Owl won this time."),
        msg("You drew with the Owl."),
        msg("The Owl is thinking…"),
        msg("The Owl wants to play on."),
        pmsg("subject", "The Owl"),
    ),
}


def next_opponent(games: Scorebook) -> int:
    """The lowest level that has not been beaten; once all have, the highest."""
    return next((level for level in CHARACTERS if not games.wins(FULL_GAME, level)), max(CHARACTERS))
