"""The table of languages. A new one is a row here and its catalogs, as docs/translating.md describes."""

from typing import NamedTuple

from tutor.text import Text, msg


class Locale(NamedTuple):
    code: str
    """Of its catalogs: a language, and after ``_`` perhaps a region."""
    tag: str
    """What systems call it."""
    called: Text
    """In a sentence. A learner's choice of variety is stored under its English, so that is never reworded."""
    name: str
    """The language's name in itself, which is never translated."""
    letters: str
    """For pawn, knight, bishop, rook, queen and king."""
    voice: str
    """eSpeak NG's, by its path in ``espeak-ng-data/lang``."""
    region: str = ""
    """Tells the varieties of one language apart."""
    aliases: str = ""
    """What else a lesson file may call it, as `fold` writes it."""
    plural: str = "nplurals=2; plural=(n != 1);"
    """gettext's ``Plural-Forms``."""
    files_by_first_surname: bool = False
    """Whether its schools list a person under the first of two surnames, and not under the last."""


# The source text comes first, and then the default. A language's first row serves the regions that have none.
_ROWS = (
    Locale("en", "en", Text("English"), "English", "PNBRQK", "gmw/en", aliases="ingles"),
    Locale("pt", "pt-PT", msg("Portuguese"), "Português", "PCBTDR", "roa/pt", "Portugal", "portugues-de-portugal"),
    Locale(
        "pt_BR",
        "pt-BR",
        msg("Portuguese"),
        "Português",
        "PCBTDR",
        "roa/pt-BR",
        region="Brasil",
        aliases="portugues-do-brasil",
        plural="nplurals=2; plural=(n > 1);",
    ),
    Locale(
        "es",
        "es",
        msg("Spanish"),
        "Español",
        "PCATDR",
        "roa/es",
        aliases="castellano espanhol",
        files_by_first_surname=True,
    ),
)
TABLE = {row.code: row for row in _ROWS}
SOURCE, LOCALES = _ROWS[0].code, tuple(TABLE)[1:]


def language(code: str) -> str:
    return code.partition("_")[0]


VARIETIES = {language(code): tuple(it for it in LOCALES if language(it) == language(code)) for code in LOCALES}
"""The locales of each language on offer."""
