"""The terminal front end: a menu of lessons, and one loop for every activity."""

import shutil
import sys
import textwrap
from collections.abc import Callable
from contextlib import suppress

import chess

from tutor.authoring.nodes import fold
from tutor.cli import text_board
from tutor.cli.typed import WORDS, Word, how_to_answer, read_actions, read_word
from tutor.course.activity import Activity, Command, Pause, Summary, Tone, View
from tutor.course.outline import Course, Outline
from tutor.language.grammar import phrase
from tutor.language.labels import PRODUCT, ending, standing
from tutor.language.language import Language
from tutor.language.locales import LOCALES, full_name, match
from tutor.records.learner import Learner
from tutor.text import InputError, Words, kind, msg


class Terminal:
    def __init__(
        self, course: Course, learner: Learner, language: Language, start_lesson: Callable[[str], Activity]
    ) -> None:
        self._course, self._learner, self._language, self._start_lesson = course, learner, language, start_lesson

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
        print(
            textwrap.fill(
                before + self._language.plain(*words), max(40, min(100, shutil.get_terminal_size().columns - 1))
            )
        )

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
            self._show(view)
            self._help()
            while True:
                line = self._read()
                word = read_word(line)
                if word is Word.MENU:
                    return False
                if word is Word.LANGUAGE:
                    self._show(view._replace(scenes=view.scenes[-1:]))
                elif word is Word.HELP:
                    self._help()
                elif view.summary is not None and word not in (Command.RESTART, Word.BACK):
                    return True
                else:
                    view = self._answer(activity, view, line)
        finally:
            activity.leave()

    def _answer(self, activity: Activity, view: View, line: str) -> View:
        try:
            actions = read_actions(line, view, self._language)
        except InputError as error:
            self._say(error.text)
            return view
        for action in actions:
            view = activity.act(action)
            if view.feedback is not None:
                break
        self._show(view)
        return view

    def _show(self, view: View) -> None:
        print()
        if view.summary is not None:
            self._show_summary(view.summary)
            return
        if view.title is not None and view.progress is not None:
            self._say(standing(view.title, view.progress.step, len(view.progress.done)), before="== ")
        refuted = any(scene.pause is Pause.STUDY for scene in view.scenes)
        for number, scene in enumerate(view.scenes, 1):
            if refuted and number == len(view.scenes):
                self._show_feedback(view)
                self._say(msg("The move is taken back."))
            print("", *text_board.draw(scene, view.facing, self._language, turned=view.turned), "", sep="\n")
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
        self._say(how_to_answer(view, self._language))

    def _show_feedback(self, view: View) -> None:
        if view.feedback is not None:
            print(">>", self._language.plain(view.feedback.title), "*" * view.feedback.stars)
            if view.feedback.sentences:
                self._say(*view.feedback.sentences)

    def _show_summary(self, summary: Summary) -> None:
        title, score = ending(summary)
        print("==", self._language.plain(title), "*" * summary.stars)
        self._say(score)
        for words in summary.recap:
            self._say(words, before=" - ")
        self._say(msg("Press Enter to go on."))
        self._show_words(Command.RESTART, Word.MENU, Word.QUIT)

    def _help(self) -> None:
        names = (
            f"{self._language.letters[k - 1]} {self._language.plain(phrase(kind(k), 'name'))}"
            for k in reversed(chess.PIECE_TYPES)
        )
        self._say(msg("White's pieces are capitals, and Black's are small letters: {pieces}.", pieces=", ".join(names)))
        self._show_words(*WORDS)

    def _show_words(self, *words: Command | Word) -> None:
        self._say(
            msg("You can also type: {words}.", words=", ".join(self._language.plain(WORDS[word]) for word in words))
        )
