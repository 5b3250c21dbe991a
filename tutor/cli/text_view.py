"""Views and pages as lines of text."""

import shutil
import textwrap
from collections.abc import Iterator, Sequence

import chess

from tutor.cli import text_board
from tutor.course.activity import Command, Feedback, Pause, Scene, Score, Summary, Tally, Tone, View
from tutor.language.grammar import phrase
from tutor.language.labels import PRODUCT, standing
from tutor.language.language import Language
from tutor.language.narration import describe_balance, describe_marks, describe_scene, describe_tally
from tutor.language.typed import WORDS, Word, how_to_answer, numbered
from tutor.menus.pages import TABS, Card, Page, Tab
from tutor.text import Notation, Noun, Words, kind, msg, nmsg, pmsg

_MOVES_SHOWN = 10
_STATES = {"+": (pmsg("after an option", "(yes)"),), "x": (pmsg("after an option", "(no)"),)}


class Writer:
    def __init__(self, language: Language, *, plain: bool = False) -> None:
        """``plain`` is for a screen reader: sentences only, with no drawing."""
        self._language, self._plain = language, plain
        self._width = max(40, shutil.get_terminal_size().columns - 1)

    def say(self, *words: Words, before: str = "") -> str:
        if self._plain:
            return before.strip("=- ") + " " * bool(before.strip("=- ")) + self._language.plain(*words)
        return textwrap.fill(before + self._language.plain(*words), min(100, self._width), break_long_words=False)

    def page(self, tab: Tab, page: Page) -> Iterator[str]:
        """Cards are numbered from 1, and the banners follow them."""
        yield ""
        yield self.say(PRODUCT, before="== ") + " · " + self._language.plain(TABS[tab])
        number = 0
        for section in page.sections:
            yield f"\n{self.say(section.title)}"
            for number, card in enumerate(section.cards, number + 1):  # noqa: B020
                yield f" {number:2}. {self._language.plain(card.title):32} {self._standing(card)}".rstrip()
        yield ""
        for index, banner in enumerate(page.banners, number + 1):
            yield self.say(banner.line, before=f" {index:2}. ")
            yield self.say(banner.lead, before="     ")
        if page.banners:
            yield self.say(msg("Type a number, or press Enter for: {choice}.", choice=page.banners[0].line))
        yield self._also(
            *(name for other, name in TABS.items() if other is not tab), WORDS[Word.LANGUAGE], WORDS[Word.QUIT]
        )

    def _standing(self, card: Card) -> str:
        share = f"{card.share:.0%}" if card.share else ""
        return " ".join(filter(None, (self._stars(card.stars), share, card.note and self._language.plain(card.note))))

    def view(self, view: View, *, with_help: bool = False) -> Iterator[str]:
        yield ""
        if view.summary is not None:
            yield from self._summary(view.summary)
            yield from self._buttons(view)
            yield self.say(how_to_answer(view, self._language))
            return
        if view.title is not None:
            progress = view.progress
            yield self.say(
                standing(view.title, progress.step, len(progress.done)) if progress else view.title, before="== "
            )
        refuted = any(scene.pause is Pause.STUDY for scene in view.scenes)
        if refuted:
            yield from self.boards(view, view.scenes[:-1])
            yield from self._feedback(view.feedback)
            yield self.say(msg("The move is taken back."))
        yield from self.boards(view, view.scenes[-1:] if refuted else view.scenes)
        if with_help:
            yield from self.help()
            yield ""
        yield from self._task(view)
        yield from self._feedback(None if refuted else view.feedback)
        if view.pending:
            return
        yield from self._buttons(view)
        if Command.SHOW_BEST in view.offers:
            yield self.say(msg("Type “{word}” to see a shortest way.", word=WORDS[Command.SHOW_BEST]))
        if view.suggested is Command.UNDO:
            yield self._also(*(WORDS[it] for it in (Command.UNDO, Command.RESTART) if it in view.offers))
        if extras := [WORDS[it] for it in (Command.CLAIM, Command.SKIP) if it in view.offers]:
            yield self._also(*extras)
        if Command.PASTE in view.offers:
            yield self.say(
                msg(
                    "To load a FEN or a game, type “{word}” and then paste it on the same line.",
                    word=WORDS[Command.PASTE],
                )
            )
        yield self.say(how_to_answer(view, self._language))

    def boards(self, view: View, scenes: Sequence[Scene]) -> Iterator[str]:
        if self._plain:
            yield from self._told(view, scenes)
            return
        yield from text_board.draw_all(scenes, view.facing, self._language, self._width, turned=view.turned)
        if tallies := [scene.tally for scene in scenes if scene.tally is not None]:
            yield self._tally(tallies)

    def _told(self, view: View, scenes: Sequence[Scene]) -> Iterator[str]:
        """The whole position when it is new, and after that only what changes."""
        for before, scene in zip((Scene({}), *scenes), scenes, strict=False):
            if scene.cut or (len(scenes) == 1 and not scene.told and not scene.marks):
                words = list(describe_scene(scene, turned=view.turned))
            else:
                new = tuple(mark for mark in scene.marks if mark not in before.marks)
                words = [*([scene.told] if scene.told else []), *describe_marks(scene._replace(marks=new))]
            if words := words + ([describe_tally(scene.tally)] if scene.tally else []):
                yield self.say(*words)

    def _stars(self, count: int | None) -> str:
        if self._plain and count:
            return self._language.plain(nmsg("One star", "{n} stars", count))
        return "*" * (count or 0)

    def _tally(self, tallies: list[Tally]) -> str:
        """The count at each of the boards above."""
        label, limit = self._language.plain(tallies[-1].label), tallies[-1].limit
        return f"{label}: {', '.join(str(tally.reached) for tally in tallies)} / {limit}" if limit else label

    def _task(self, view: View) -> Iterator[str]:
        if view.score is not None:
            yield from self._score(view.score)
        if view.feedback is None or view.feedback.tone is not Tone.SUCCESS or view.score is not None:
            yield self.say(view.prompt)
        yield from (self.say(point, before=" - ") for point in view.points)
        if view.status is not None:
            yield self.say(view.status)
        if view.balance is not None:
            yield self.say(*describe_balance(view.balance))
        if view.tray:
            yield self.say(msg("To put down: {pieces}", pieces=self._letters(view.tray)))

    def _letters(self, pieces: Sequence[chess.Piece]) -> str:
        if self._plain:
            return ", ".join(self._language.plain(phrase(Noun(piece), "coloured")) for piece in pieces)
        return " ".join(text_board.letter(piece, self._language) for piece in pieces)

    def _score(self, score: Score) -> Iterator[str]:
        first = max(0, score.shown - _MOVES_SHOWN)
        moves: list[str] = []
        for ply, san in enumerate(score.moves[first : score.shown], score.first_ply + first):
            moves.append(f"{ply // 2 + 1}. {san}" if ply % 2 == 0 else san if moves else f"{ply // 2 + 1}... {san}")
        yield self.say(Notation(" ".join(moves)))
        if score.captured:
            yield self.say(msg("Captured: {pieces}", pieces=self._letters(score.captured)))

    def _buttons(self, view: View) -> Iterator[str]:
        heading = None
        for number, (under, label, state, _) in enumerate(numbered(view), 1):
            if under is not None and under != heading:
                yield self.say(heading := under)
            # A bare figure, such as a level, would be taken for the number to type.
            named = f"{self._language.plain(under)}: " if under and self._language.plain(label).isdigit() else ""
            yield self.say(label, before=f" {state} {number}. {named}")

    def _feedback(self, feedback: Feedback | None) -> Iterator[str]:
        if feedback is not None:
            title = self.say(feedback.title, before="" if self._plain else ">> ")
            yield f"{title} {self._stars(feedback.stars)}".rstrip()
            if feedback.sentences:
                yield self.say(*feedback.sentences)

    def _summary(self, summary: Summary) -> Iterator[str]:
        yield f"{self.say(summary.heading, before='== ')} {self._stars(summary.stars)}".rstrip()
        yield self.say(*summary.note)
        yield from (self.say(words, before=" - ") for words in summary.recap)

    def help(self) -> Iterator[str]:
        language = self._language
        names = (
            f"{language.letters[k - 1]} {language.plain(phrase(kind(k), 'name'))}" for k in reversed(chess.PIECE_TYPES)
        )
        pieces = ", ".join(names)
        if self._plain:
            yield self.say(msg("The letters of the pieces: {pieces}.", pieces=pieces))
        else:
            yield self.say(msg("White's pieces are capitals, and Black's are small letters: {pieces}.", pieces=pieces))
            yield self.say(msg("An empty square is a dot if it is light, and a colon if it is dark."))
        yield self._also(
            *(text for word, text in WORDS.items() if word not in (Command.CLAIM, Command.SKIP, Command.PASTE))
        )

    def _also(self, *words: Words) -> str:
        return self.say(
            msg("You can also type: {words}.", words=", ".join(self._language.plain(word).lower() for word in words))
        )
