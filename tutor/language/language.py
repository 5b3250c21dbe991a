"""One language, ready to say any text value. There is no current language: whoever shows text holds one."""

from functools import cache, lru_cache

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
        return self._one(words[0]) if len(words) == 1 else " ".join(filter(None, map(self._one, words)))

    def plain(self, *words: Words) -> str:
        return unmarked(self.say(*words))

    def template(self, text: Text) -> str:
        """The translation with its placeholders still in it."""
        if text.plural is not None:
            n = text.args[0][1]
            assert isinstance(n, int)
            return _catalog(self.code, DOMAIN).counted(text.id, text.plural, n)
        return _translated(self.code, DOMAIN, text.id, text.context)

    def _one(self, words: Words) -> str:
        if isinstance(words, Text):
            arguments = {name: self._argument(value) for name, value in words.args} if words.args else {}
            return _marked(self.template(words)).format_map(arguments)
        if isinstance(words, Prose):
            return _marked(_translated(self.code, words.catalog, words.words) if words.catalog else words.words)
        if isinstance(words, Notation):
            return localize(words.san, self.letters)
        if isinstance(words, Listed):
            return " · ".join([*map(self._one, words.names), *(["…"] if words.more else [])])
        if isinstance(words, Foreign):
            return (self if language(self.code) == language(words.locale) else Language(words.locale)).say(words.words)
        return words.name

    def _argument(self, value: Argument) -> object:
        match value:
            case Noun() | Side():
                return _Forms(self.code, value)
            case Squares():
                *most, last = map(_square, value.squares)
                return self.say(msg("{most} and {last}", most=", ".join(most), last=last)) if most else last
            case Text() | Prose() | Verbatim() | Notation() | Foreign() | Listed():
                return self._one(value)
        return value


class _Forms:
    """Lets ``str.format`` pick the form of a noun as an attribute."""

    def __init__(self, code: str, subject: Noun | Side) -> None:
        self._code, self._subject = code, subject

    def __getattr__(self, form: str) -> str:
        if isinstance(subject := self._subject, Side):
            return _form(self._code, subject, form)
        if form == "square" and subject.square is not None:
            return _square(subject.square)
        return _form(self._code, Noun(subject.piece), form)


@cache
def _form(code: str, subject: Noun | Side, form: str) -> str:
    words = Language(code).template(phrase(subject, form.lower()))
    return capitalized(words) if form[0].isupper() else words


def _marked(written: str) -> str:
    return written.replace(WRITTEN_BOLD, BOLD)


@cache
def _square(square: int) -> str:
    import chess

    return f"{BOLD}{chess.square_name(square)}{BOLD}"


@lru_cache(maxsize=1024)
def _translated(code: str, domain: str, message: str, context: str | None = None) -> str:
    """Each frame says most of what the one before it said."""
    return _catalog(code, domain).one(message, context)


@cache
def _catalog(code: str, domain: str) -> Catalog:
    return Catalog(compiled(LOCALES / code / "LC_MESSAGES" / f"{domain}.po"))
