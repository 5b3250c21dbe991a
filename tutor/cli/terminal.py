"""The terminal front end: a menu of lessons, and one loop for every activity."""

import shutil
import sys
import textwrap
from collections.abc import Callable, Sequence
from contextlib import suppress

import chess

from tutor.authoring.nodes import fold
from tutor.cli import text_board
from tutor.cli.typed import WORDS, Word, how_to_answer, picked_up, read_actions, read_word
from tutor.course.activity import Activity, Command, Pause, Scene, Summary, Tone, View
from tutor.course.outline import Course, Outline
from tutor.course.scenes import marked
from tutor.language.grammar import phrase
from tutor.language.labels import PRODUCT, ending, standing
from tutor.language.language import Language
from tutor.language.locales import LOCALES, full_name, match
from tutor.records.learner import Learner
from tutor.rules.marks import Shape, each
from tutor.text import InputError, Noun, Words, kind, msg

_GO_ON = msg("Press Enter to go on.")


def _width() -> int:
    return max(40, shutil.get_terminal_size().columns - 1)


class Terminal:
    def __init__(
        self, course: Course, learner: Learner, language: Language, start_lesson: Callable[[str], Activity]
    ) -> None:
        self._course, self._learner, self._language, self._start_lesson = course, learner, language, start_lesson
        self._held: chess.Square | None = None

    def run(self, lesson: str | None, *, ask_language: bool) -> None:
        """Returns when the learner quits or the input ends."""
        with suppress(EOFError):
            if ask_language and lesson is None:
                self._ask_language()
            while True:
                lesson = lesson or self._menu()
                finished = self._play(self._start_lesson(lesson))
                following = self._course.following(lesson)
                lesson = following.id if finished and following is not None else None
        print()

    def _say(self, *words: Words, before: str = "") -> None:
        print(textwrap.fill(before + self._language.plain(*words), min(100, _width())))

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

    def _menu(self) -> str:
        lessons = list(self._course.lessons.values())
        upcoming = self._learner.next_lesson(self._course) or lessons[0]
        self._show_menu(lessons, upcoming)
        while line := self._read():
            for number, lesson in enumerate(lessons, 1):
                if fold(line) in (str(number), lesson.id, fold(self._language.plain(lesson.title))):
                    return lesson.id
            if read_word(line) is None:
                self._say(msg("Type a number from 1 to {last}.", last=len(lessons)))
            else:
                self._show_menu(lessons, upcoming)
        return upcoming.id

    def _show_menu(self, lessons: list[Outline], upcoming: Outline) -> None:
        print()
        self._say(PRODUCT, before="== ")
        for unit in self._course.units:
            print()
            self._say(unit.title)
            for lesson in unit.lessons:
                done = self._learner.done(lesson.id)
                begun = f"{len(lesson.exercises) - lesson.left(done)}/{len(lesson.exercises)}" if done else ""
                score = "*" * lesson.stars(done) or begun
                print(f" {lessons.index(lesson) + 1:2}. {self._language.plain(lesson.title):32} {score}".rstrip())
        print()
        where = standing(upcoming.title, self._learner.resume(upcoming), len(upcoming.steps))
        self._say(msg("Type a lesson's number, or press Enter for: {lesson}.", lesson=where))
        self._show_words(Word.LANGUAGE, Word.QUIT)

    def _play(self, activity: Activity) -> bool:
        """Says whether the learner went on from the activity's end, rather than back to the menu."""
        try:
            view = activity.start()
            self._show(view, with_help=True)
            while True:
                line = self._read()
                word = read_word(line)
                if word is Word.MENU:
                    return False
                if word is Word.LANGUAGE:
                    self._show(view._replace(scenes=view.scenes[-1:]))
                elif word is Word.HELP:
                    self._help()
                    self._say(how_to_answer(view, self._language) if view.summary is None else _GO_ON)
                elif view.summary is not None and (not line or word is Command.NEXT):
                    return True
                elif view.summary is not None and word not in (Command.RESTART, Word.BACK):
                    self._say(_GO_ON)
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
        self._draw(view, [marked(scene._replace(marks=()), each(Shape.CIRCLE, square) + each(Shape.DOT, *reach))])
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
        self._show(view)
        return view

    def _show(self, view: View, *, with_help: bool = False) -> None:
        self._held = None
        print()
        if view.summary is not None:
            self._show_summary(view.summary)
            return
        if view.title is not None and view.progress is not None:
            self._say(standing(view.title, view.progress.step, len(view.progress.done)), before="== ")
        refuted = any(scene.pause is Pause.STUDY for scene in view.scenes)
        if refuted:
            self._draw(view, view.scenes[:-1])
            self._show_feedback(view)
            self._say(msg("The move is taken back."))
        self._draw(view, view.scenes[-1:] if refuted else view.scenes)
        if with_help:
            self._help()
            print()
        if view.feedback is None or view.feedback.tone is not Tone.SUCCESS:
            self._say(view.prompt)
        if view.status is not None:
            self._say(view.status)
        for number, choice in enumerate(view.choices, 1):
            self._say(choice.label, before=f" { {None: ' ', True: '+', False: 'x'}[choice.right] } {number}. ")
        if view.tray:
            pieces = (text_board.letter(piece, self._language) for piece in view.tray)
            self._say(msg("To put down: {pieces}", pieces=" ".join(pieces)))
        if not refuted:
            self._show_feedback(view)
        if Command.SHOW_BEST in view.offers:
            self._say(msg("Type “{word}” to see a shortest way.", word=WORDS[Command.SHOW_BEST]))
        if view.suggested is Command.UNDO:
            self._show_words(Command.UNDO, Command.RESTART)
        self._say(how_to_answer(view, self._language))

    def _draw(self, view: View, scenes: Sequence[Scene]) -> None:
        print(*text_board.draw_all(scenes, view.facing, self._language, _width(), turned=view.turned), sep="\n")

    def _show_feedback(self, view: View) -> None:
        if view.feedback is not None:
            print(f">> {self._language.plain(view.feedback.title)} {'*' * view.feedback.stars}".rstrip())
            if view.feedback.sentences:
                self._say(*view.feedback.sentences)

    def _show_summary(self, summary: Summary) -> None:
        title, score = ending(summary)
        print("==", self._language.plain(title), "*" * summary.stars)
        self._say(score)
        for words in summary.recap:
            self._say(words, before=" - ")
        self._say(_GO_ON)
        self._show_words(Command.RESTART, Word.MENU, Word.QUIT)

    def _help(self) -> None:
        names = (
            f"{self._language.letters[k - 1]} {self._language.plain(phrase(kind(k), 'name'))}"
            for k in reversed(chess.PIECE_TYPES)
        )
        self._say(msg("White's pieces are capitals, and Black's are small letters: {pieces}.", pieces=", ".join(names)))
        self._say(msg("An empty square is a dot if it is light, and a colon if it is dark."))
        self._show_words(*WORDS)

    def _show_words(self, *words: Command | Word) -> None:
        self._say(
            msg("You can also type: {words}.", words=", ".join(self._language.plain(WORDS[word]) for word in words))
        )
