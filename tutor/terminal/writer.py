"""Pages as lines of text."""

import itertools
import shutil
import textwrap
from collections.abc import Callable, Iterable, Iterator

from tutor.app.frames import Frame
from tutor.app.pages import Button, Cards, Finale, Form, Grid, Group, Sheet
from tutor.app.paths import Path, Trophies
from tutor.app.words import WORDS, Word, also
from tutor.text import Words, msg, nmsg, unmarked

_SIGNS = {"chosen": "+", "known": "+", "wrong": "x", "study": "x"}


class Writer:
    def __init__(self, translate: Callable[[Words], str], *, plain: bool) -> None:
        """``plain`` is for a screen reader: sentences only, with no drawing."""
        self._translate, self.is_plain = translate, plain

    @property
    def width(self) -> int:
        return max(40, shutil.get_terminal_size().columns - 1)

    def text(self, words: Words | str) -> str:
        return unmarked(words if isinstance(words, str) else self._translate(words))

    def say(self, words: Words | str, before: str = "") -> str:
        if self.is_plain:
            return f"{before.strip('=- ')} {self.text(words)}".lstrip()
        return textwrap.fill(
            before + self.text(words), min(100, self.width), break_long_words=False, break_on_hyphens=False
        )

    def stars(self, count: int | None) -> str:
        return self.text(nmsg("One star", "{n} stars", count)) if self.is_plain and count else "*" * (count or 0)

    def also(self, labels: Iterable[Words | str]) -> str:
        return self.say(also(map(self.text, labels)))

    def buttons(self, buttons: Iterable[Button], numbered: list[Button], under: str = "") -> Iterator[str]:
        for button in (it for it in dict.fromkeys(buttons) if it in numbered):
            # A bare figure, such as a level, would be taken for the number to type.
            named = f"{under}: " if under and button.label.isdigit() else ""
            yield self.say(button.label, f" {_SIGNS.get(button.emphasis, ' ')} {numbered.index(button) + 1}. {named}")

    def group(self, group: Group, numbered: list[Button]) -> Iterator[str]:
        yield from map(self.say, filter(None, (group.title, *group.notes)))
        yield from self.buttons(group.buttons, numbered, group.title)

    def page(self, frame: Frame) -> Iterator[str]:
        """Any but a board."""
        page, header, others = frame.page, frame.header, list[Words | str]()
        if isinstance(page, Sheet) and page.layout == "welcome":
            for number, button in enumerate(page.numbered(), 1):
                yield f" {'*' if button.emphasis == 'chosen' else ' '} {number}. {button.label}"
            yield from map(self.say, frame.how)
            yield self.also(it.label for it in page.groups[-1].buttons[1:])
            return
        yield ""
        if isinstance(page, Finale):
            yield from self._finale(page)
            yield from map(self.say, frame.how)
            return
        tabs = page.tabs if isinstance(page, Cards | Path) else ()
        chosen = (it.label for it in tabs if it.emphasis == "chosen")
        if title := " · ".join([header.title, *chosen]):
            yield self.say(title, "== ")
        if header.trophies is not None and header.trophies.note:
            yield self.say(header.trophies.note, ">> ")
        others += (it.label for it in tabs if it.emphasis != "chosen")
        match page:
            case Path():
                yield from self._path(page)
            case Trophies():
                yield from self._trophies(page)
            case Cards():
                yield from self._cards(page)
                others += (it.label for it in page.filters if it.emphasis != "chosen" and not it.label.isdigit())
            case Sheet():
                yield from (line for group in page.groups for line in ("", *self.group(group, page.numbered())))
            case Form():
                yield from self._form(page)
            case Grid():
                yield from self._grid(page)
        yield ""
        yield from map(self.say, frame.how)
        if header.trophies is not None:
            others.append(header.trophies.button.label)
        others += (it.label for it in (header.back, *header.buttons) if it and it.id != "say")
        if header.learner is not None:
            others.append(header.learner.note)
        yield self.also([*others, WORDS[Word.LANGUAGE], WORDS[Word.QUIT]])

    def _path(self, page: Path) -> Iterator[str]:
        def line(button: Button, *standing: str) -> str:
            number, label = page.numbered().index(button) + 1, self.text(button.label)
            return f" {number:2}. {label:32} {' '.join(filter(None, standing))}".rstrip()

        yield f"\n{self.say(' · '.join(filter(None, (page.lead, page.title))))}"
        for stop in page.stops:
            yield line(stop.button, *((self.stars(stop.stars), stop.note) if stop.stars else stop.spoken[1:]))
        yield ""
        yield self.say(page.today.line, f" {len(page.stops) + 1:2}. ")
        yield self.say(page.today.lead, "     ")
        yield from map(line, page.today.others)
        yield f"\n{self.say(page.ladder.title)}"
        yield from (line(it.button, " · ".join(it.spoken[1:])) for it in page.ladder.rungs)

    def _trophies(self, page: Trophies) -> Iterator[str]:
        yield self.say(page.tally)
        for shelf in page.shelves:
            yield f"\n{self.say(shelf.title)}"
            for button, note in ((it.button, it.note) for it in shelf.cards):
                sign = "   " if button.emphasis == "plain" or self.is_plain else " + "
                if button.enabled:
                    sign += f"{page.numbered().index(button) + 1}. "
                yield self.say(f"{button.label}: {page.new if button.emphasis == 'gold' else note}", sign)

    def _cards(self, page: Cards) -> Iterator[str]:
        numbers = itertools.count(1)
        for section in page.sections:
            yield f"\n{self.say(section.title)}".rstrip()
            for card in section.cards:
                standing = filter(None, (self.stars(card.stars), f"{card.share:.0%}" if card.share else "", card.note))
                yield f" {next(numbers):2}. {self.text(card.button.label):32} {' '.join(standing)}".rstrip()
                if card.line:
                    yield self.say(card.line, "     ")
        if page.banners:
            yield ""
        for banner in page.banners:
            yield self.say(banner.line, f" {next(numbers):2}. ")
            yield self.say(banner.lead, "     ")

    def _form(self, page: Form) -> Iterator[str]:
        yield from map(self.say, filter(None, (page.heading, *page.warnings)))
        yield from (self.say(line, " - ") for line in page.lines)
        for picker in page.pickers:
            yield from self.group(Group(picker.title, tuple(it.button for it in picker.cards)), page.numbered())
        numbered = page.numbered()
        yield from (line for group in (*page.groups, *page.ticks) for line in ("", *self.group(group, numbered)))
        if page.field is not None and page.field.text:
            yield self.say(f"{page.field.label}: {page.field.text}")

    def _grid(self, page: Grid) -> Iterator[str]:
        yield from map(self.say, filter(None, (page.group, page.lead.title)))
        yield from (self.say(note, " - ") for note in page.lead.notes)
        yield ""
        for number, row in enumerate(page.rows, 1):
            yield self.say(row.pupil.button.label, f" {number:2}. ")
            states = (it for it in ("stuck", "learning", "mastered") if page.having(row, it))
            for line in [f"{page.key[it]}: {page.having(row, it)}" for it in states] or [page.key["untried"]]:
                yield self.say(line, "     ")
            if row.passed:
                yield self.say(msg("Passed the exam"), "     ")
        yield ""
        yield from self.buttons((*page.lead.buttons, *page.orders), page.numbered())

    def _finale(self, page: Finale) -> Iterator[str]:
        yield f"{self.say(page.heading, '== ')} {self.stars(page.stars)}".rstrip()
        yield self.say(page.note)
        yield from (self.say(words, " - ") for words in (*page.recap, *page.ideas))
        yield from self.buttons(page.numbered(), page.numbered())
