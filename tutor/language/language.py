"""One language, ready to say any text value. There is no current language: whoever shows text holds one."""

from functools import cache

from tutor.language.catalog import Catalog
from tutor.language.compiling import compiled
from tutor.language.grammar import capitalized, phrase
from tutor.languages import TABLE, language
from tutor.resources import LOCALES
from tutor.rules.letters import localize
from tutor.text import (
    BOLD,
    WRITTEN_BOLD,
    Argument,
    Foreign,
    Listed,
    Notation,
    Noun,
    Prose,
    Side,
    Squares,
    Text,
    Verbatim,
    Words,
    msg,
    unmarked,
)

DOMAIN = "tutor"


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.letters = TABLE[code].letters

    def say(self, *words: Words) -> str:
        """Whole sentences, one after another, with `BOLD` round what is bold."""
        return " ".join(filter(None, map(self._one, words)))

    def plain(self, *words: Words) -> str:
        return unmarked(self.say(*words))

    def template(self, text: Text) -> str:
        """The translation with its placeholders still in it."""
        catalog = _catalog(self.code, DOMAIN)
        if text.plural is not None:
            n = text.args[0][1]
            assert isinstance(n, int)
            return catalog.counted(text.id, text.plural, n)
        return catalog.one(text.id, text.context)

    def _one(self, words: Words) -> str:
        if isinstance(words, Notation):
            return localize(words.san, self.letters)
        if isinstance(words, Listed):
            return " · ".join([*map(self._one, words.names), *(["…"] if words.more else [])])
        if isinstance(words, Foreign):
            return (self if language(self.code) == language(words.locale) else Language(words.locale)).say(words.words)
        if isinstance(words, Prose):
            return _marked(_catalog(self.code, words.catalog).one(words.words) if words.catalog else words.words)
        if isinstance(words, Verbatim):
            return words.name
        return _marked(self.template(words)).format_map({name: self._argument(value) for name, value in words.args})

    def _argument(self, value: Argument) -> object:
        match value:
            case Noun() | Side():
                return _Forms(self, value)
            case Squares():
                *most, last = (_square(square) for square in value.squares)
                return self.say(msg("{most} and {last}", most=", ".join(most), last=last)) if most else last
            case Text() | Prose() | Verbatim() | Notation() | Foreign() | Listed():
                return self.say(value)
        return value


class _Forms:
    """Lets ``str.format`` pick the form of a noun as an attribute."""

    def __init__(self, speaker: Language, subject: Noun | Side) -> None:
        self._language, self._subject = speaker, subject

    def __getattr__(self, form: str) -> str:
        if form == "square" and isinstance(self._subject, Noun) and self._subject.square is not None:
            return _square(self._subject.square)
        words = self._language.template(phrase(self._subject, form.lower()))
        return capitalized(words) if form[0].isupper() else words


def _marked(written: str) -> str:
    return written.replace(WRITTEN_BOLD, BOLD)


def _square(square: int) -> str:
    import chess

    return f"{BOLD}{chess.square_name(square)}{BOLD}"


@cache
def _catalog(code: str, domain: str) -> Catalog:
    return Catalog(compiled(LOCALES / code / "LC_MESSAGES" / f"{domain}.po"))
