"""The words that can be typed."""

from collections.abc import Iterable, Iterator
from enum import Enum
from functools import cache

from tutor.course.activity import Command
from tutor.language.language import Language
from tutor.languages import LOCALES, SOURCE
from tutor.text import Text, fold, msg, pmsg


class Word(Enum):
    """What can be typed besides an activity's commands."""

    WHY = "why"
    BACK = "back"
    LANGUAGE = "language"
    POSITION = "position"
    MENU = "menu"
    HELP = "help"
    QUIT = "quit"


WORDS: dict[Command | Word, Text] = {
    Command.HINT: pmsg("typed word", "hint"),
    Command.UNDO: pmsg("typed word", "undo"),
    Command.RESTART: pmsg("typed word", "restart"),
    Command.NEXT: pmsg("typed word", "next"),
    Command.REPLAY: pmsg("typed word", "again"),
    Command.SHOW_BEST: pmsg("typed word", "best"),
    Command.CLAIM: pmsg("typed word", "claim"),
    Command.SKIP: pmsg("typed word", "skip"),
    Command.PASTE: pmsg("typed word", "paste"),
    Word.WHY: pmsg("typed word", "why"),
    Word.BACK: pmsg("typed word", "previous"),
    Word.LANGUAGE: pmsg("typed word", "language"),
    Word.POSITION: pmsg("typed word", "position"),
    Word.MENU: pmsg("typed word", "menu"),
    Word.HELP: pmsg("typed word", "help"),
    Word.QUIT: pmsg("typed word", "quit"),
}
_FORMER = {"saltar": Command.SKIP, "pular": Command.SKIP}
"""Words that are no longer shown, and still work."""


def usual_words(lacks: frozenset[Command], *, goes_back: bool) -> Iterator[Text]:
    """For a board's help. Why, claim, skip and paste are told only when they are on offer."""
    goes_back = goes_back and Command.NEXT not in lacks
    left_out = {*lacks, Word.WHY, Command.CLAIM, Command.SKIP, Command.PASTE, *(() if goes_back else (Word.BACK,))}
    return (text for word, text in WORDS.items() if word not in left_out)


def read_word(line: str) -> Command | Word | None:
    """A word of any of the languages, with or without its accents, so that a switch never strands anyone."""
    return Word.HELP if line == "?" else _spellings().get(fold(line.strip("¿?")))


@cache
def _spellings() -> dict[str, Command | Word]:
    now = {fold(Language(code).plain(text)): word for code in (*LOCALES, SOURCE) for word, text in WORDS.items()}
    return {**_FORMER, **now}


def also(labels: Iterable[str]) -> Text:
    return msg("You can also type: {words}.", words=", ".join(labels).lower())
