"""The terminal front end: the menus, and one loop for every activity."""

import sys
from collections.abc import Callable, Iterable
from contextlib import suppress

import chess

from tutor.cli.text_view import Writer
from tutor.course.activity import Action, Activity, Command, Kind, Link, View
from tutor.course.scenes import marked
from tutor.language.language import Language
from tutor.language.locales import LOCALES, full_name, match
from tutor.language.typed import Word, how_to_answer, picked_up, read_actions, read_offer, read_word
from tutor.menus.activities import open_link
from tutor.menus.library import Library
from tutor.menus.pages import TABS, Tab, page
from tutor.records.learner import Learner
from tutor.rules.marks import Shape, each
from tutor.text import InputError, Noun, Words, fold, msg


def _print(lines: Iterable[str]) -> None:
    print(*lines, sep="\n")


class Terminal:
    def __init__(self, library: Library, learner: Learner, language: Language, *, plain: bool = False) -> None:
        self._plain = plain
        self._library, self._learner, self._language = library, learner, language
        self._tab = Tab.LESSONS
        self._held: chess.Square | None = None
        self._helped = False

    def run(self, opening: Callable[[], Activity] | None, *, ask_language: bool) -> None:
        """Returns when the learner quits or the input ends."""
        with suppress(EOFError):
            if ask_language and opening is None:
                self._ask_language()
            self._visit(None if opening is None else self._play(opening()))
            while True:
                self._visit(self._menu())
        print()

    @property
    def _writer(self) -> Writer:
        return Writer(self._language, plain=self._plain)

    def _say(self, *words: Words) -> None:
        print(self._writer.say(*words))

    def _read(self) -> str:
        """One line. Words that work everywhere are acted on here, and come back so that the caller can redraw."""
        if notice := self._learner.take_notice():
            print(self._language.plain(notice), file=sys.stderr)
        line = input("> ").strip()
        word = read_word(line)
        if word is Word.QUIT:
            raise EOFError
        if word is Word.LANGUAGE:
            other = "es" if self._language.code.startswith("pt") else self._learner.portuguese
            self._language = self._learner.choose_language(other)
        elif (code := match(line)) in LOCALES and code is not None:
            self._language = self._learner.choose_language(code)
            return "language"
        return line

    def _ask_language(self) -> None:
        for number, code in enumerate(LOCALES, 1):
            print(f" {'*' if code == self._language.code else ' '} {number}. {full_name(code)}")
        numbers = {str(number): code for number, code in enumerate(LOCALES, 1)}
        while True:
            self._say(msg("Choose your language: type its number, or press Enter for the one that is marked."))
            line = self._read()
            if not line or line in numbers or read_word(line) is Word.LANGUAGE:
                self._language = self._learner.choose_language(numbers.get(line, self._language.code))
                return

    def _menu(self) -> Link:
        redraw = True
        while True:
            for fault in self._library.refresh():
                print(self._language.plain(fault), file=sys.stderr)
            shown = page(self._tab, self._library.course, self._learner)
            if redraw:
                _print(self._writer.page(self._tab, shown))
            line = fold(self._read())
            if not line and shown.banners:
                return shown.banners[0].link
            entries = [(card.title, card.link) for section in shown.sections for card in section.cards]
            entries += [(banner.line, banner.link) for banner in shown.banners]
            for number, (title, link) in enumerate(entries, 1):
                if line and line in (str(number), link.target, fold(self._language.plain(title))):
                    return link
            tab = next(
                (tab for tab, name in TABS.items() if line in (tab.value, fold(self._language.plain(name)))), None
            )
            self._tab, redraw = tab or self._tab, tab is not None or read_word(line) is not None
            if not redraw:
                self._say(msg("Type a number from 1 to {last}.", last=len(entries)))

    def _visit(self, link: Link | None) -> None:
        while link is not None:
            try:
                activity = open_link(link, self._library, self._learner)
            except InputError as error:
                print(self._language.plain(error.text), file=sys.stderr)
                return
            link = self._play(activity)

    def _play(self, activity: Activity) -> Link | None:
        """Gives the activity to go on to, or None to go back."""
        try:
            view = self._show(activity, activity.start())
            while True:
                activity.prepare()
                line = self._read()
                word, offer = read_word(line), read_offer(line, view, self._language)
                if word is Word.MENU or (offer is not None and offer.to is None):
                    return None
                if activity.is_stale():  # What was typed answered the step as it used to be.
                    view = self._show(activity, activity.act(Command.PROCEED))
                elif offer is not None and isinstance(offer.to, Link):
                    if offer.to.kind is not Kind.RULE_ASIDE:
                        return offer.to
                    self._visit(offer.to)
                    self._show(activity, view._replace(scenes=view.scenes[-1:]))
                elif offer is not None and isinstance(offer.to, Action):
                    view = self._show(activity, activity.act(offer.to))
                elif word is Word.LANGUAGE:
                    self._show(activity, view._replace(scenes=view.scenes[-1:]))
                elif word is Word.POSITION and view.scenes:
                    _print(self._writer.boards(view, [view.scenes[-1]._replace(cut=True)]))
                elif word is Word.HELP:
                    _print(self._writer.help())
                    self._say(how_to_answer(view, self._language))
                elif (square := picked_up(line, view)) is not None:
                    self._pick_up(view, square)
                else:
                    view = self._answer(activity, view, line)
        finally:
            activity.leave()

    def _pick_up(self, view: View, square: chess.Square) -> None:
        """Lessons speak of tapping a piece to see its dots, so typing its square does the same."""
        self._held, scene = square, view.scenes[-1]
        reach = (move.to_square for move in view.legal if view.dots and move.from_square == square)
        marks = each(Shape.CIRCLE, square) + each(Shape.DOT, *reach)
        _print(self._writer.boards(view, [marked(scene._replace(marks=()), marks)]))
        piece = Noun(scene.pieces[square], square)
        self._say(msg("You have picked up {piece.the} on {piece.square}. Type the square where it goes.", piece=piece))

    def _answer(self, activity: Activity, view: View, line: str) -> View:
        try:
            actions = read_actions(line, view, self._language, self._held)
        except InputError as error:
            self._say(error.text)
            return view
        for action in actions:
            view = activity.act(action)
            if view.feedback is not None:
                break
        return self._show(activity, view)

    def _show(self, activity: Activity, view: View) -> View:
        """Shows the view, and those that follow it by themselves. Gives the last."""
        self._held = None
        _print(self._writer.view(view, with_help=not self._helped))
        self._helped = True
        return self._show(activity, activity.act(Command.PROCEED)) if view.pending else view
