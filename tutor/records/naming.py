"""What schools do with names: filing a pupil under a surname, and naming next year's class."""

import re
from collections.abc import Sequence
from itertools import pairwise

from tutor.language.language import Language
from tutor.languages import TABLE
from tutor.records.pupils import Pupil
from tutor.text import alphabetical, fold, pmsg

_PARTICLES = {
    "da",
    "das",
    "de",
    "del",
    "den",
    "der",
    "di",
    "do",
    "dos",
    "e",
    "i",
    "la",
    "las",
    "los",
    "van",
    "von",
    "y",
}
_PREFIXES = {"al", "ben", "el", "mac", "san", "santa", "santo", "sao"}
"""Unlike a particle, each is the beginning of its surname."""
_GENERATIONS = {"filha", "filho", "jr", "jr.", "junior", "sobrinho"}
# The second halves of Spanish given names, less those that are common surnames too, such as Martín and Cruz.
_SECOND_NAMES = (
    "alberto alejandra alejandro ana andrea andres angel angeles antonia antonio belen camila carlos carmen carolina "
    "cristina daniel david diego dolores eduardo elena emilio enrique eugenia felipe fernanda fernando francisco "
    "gabriel gabriela guadalupe ignacio ines isabel javier jesus jose juan laura lucia luis luisa manuel mar maria "
    "mercedes miguel pablo paula pedro pilar rafael ramon rocio rosa rosario sebastian sofia teresa valentina victoria"
)
_YEARS = pmsg(
    "the years of school, in order", "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
)
_ENDINGS = ("ro", "do", "ro", "to", "to", "to", "mo", "vo", "no", "mo", "mo", "mo")
"""Of 1ro, 2do and so on, as Spanish America writes them."""
_NUMBER = re.compile(rf"(\d+)(?:({'|'.join({*_ENDINGS, 'er', 'ero'})})\b)?", re.IGNORECASE)


def filed(pupil: Pupil, language: Language) -> Pupil:
    """With the surname first, as "Silva, Ana Costa da" or "Fuente Ruiz, Ana de la". docs/classroom.md has the rule."""
    words = pupil.name.split()
    starts = _starts([fold(it) for it in words])
    if "," in pupil.name or len(starts) < 2:
        return pupil
    at = starts[-1]
    if TABLE[language.code].files_by_first_surname and len(starts) > 2:
        is_given = len(starts) == 3 and fold(words[starts[1]]) in _SECOND_NAMES.split()
        at = at if is_given else starts[-2]
    return pupil._replace(name=f"{' '.join(words[at:])}, {' '.join(words[:at])}")


def _starts(words: Sequence[str]) -> list[int]:
    """Where each given name and surname begins."""
    found = [0]
    for index, word in enumerate(words[1:], 1):
        is_last = index == len(words) - 1
        follows = index > 1 and words[index - 1] in _PREFIXES
        is_attached = (word in _GENERATIONS and index > 1) if is_last else word in _PARTICLES
        if not (follows or is_attached):
            found.append(index)
    return found


def filing_order(pupil: Pupil) -> tuple[bool, list[list[str]], int]:
    """For one who has been `filed`. Ñ comes after N, and whoever has no name comes last."""
    parts = pupil.name.lower().replace("ñ", "n~").split(",")
    return not pupil.name, [alphabetical(part.strip()).split("-") for part in parts], pupil.number


def next_year(group: str, language: Language) -> str:
    """A guess at a class's name one year on: "6.º A" for "5.º A". With nothing to go by, the name as it is."""
    school_year = re.search(r"20\d\d(?:[/-](?:20)?\d\d)?(?!\d)", group)
    if school_year:
        later = re.sub(r"\d+", lambda it: str(int(it[0]) + 1), school_year[0])
        before, after = group[: school_year.start()], group[school_year.end() :]
        moved = next_year(before, language)
        return moved + later + (after if moved != before else next_year(after, language))
    years = language.plain(_YEARS).split()
    for word in re.finditer(r"\w+", group):
        for year, following in pairwise(years):
            if fold(word[0]) == fold(year):
                cased = (
                    following.upper() if word[0].isupper() else following.title() if word[0].istitle() else following
                )
                return group[: word.start()] + cased + group[word.end() :]
    return _NUMBER.sub(_one_up, group, count=1)


def _one_up(found: re.Match[str]) -> str:
    digits, ending = found.groups()
    number = int(digits) + (100 if len(digits) == 3 else 1)  # Class 501 is the first of the fifth year.
    if ending and number <= len(_ENDINGS):
        ending = _ENDINGS[number - 1].upper() if ending.isupper() else _ENDINGS[number - 1]
    return f"{number:0{len(digits)}}{ending or ''}"
