"""The application as a front end sees it."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from tutor import languages
from tutor.app import home, keeping_up
from tutor.app.device import Desk, Speakers
from tutor.app.frames import Frame, Notice, Phrases, Say, Signal
from tutor.app.header import header, next_language, offer_shortcuts
from tutor.app.intents import Clipboard, File, Go, Intent, Press, Submit, Typed
from tutor.app.library import Library
from tutor.app.pages import Form
from tutor.app.session import Session, Showing
from tutor.app.settings import welcome
from tutor.language.labels import PRODUCT
from tutor.language.language import Language
from tutor.language.locales import match
from tutor.records.learner import Learner
from tutor.text import InputError, Text, Words, msg, pmsg

if TYPE_CHECKING:  # Not needed to start.
    from tutor.course.activity import Activity

Opening = Callable[[Learner], "Activity"]


class Application:
    """Any method may search or write, so a front end that animates calls them off its frames, one at a time."""

    def __init__(
        self,
        library: Library,
        learner: Learner,
        language: Language,
        *,
        language_is_fixed: bool = False,
        opening: Opening | None = None,
        desk: Desk | None = None,
        speakers: Speakers | None = None,
    ) -> None:
        """``opening`` is the activity to begin with, once it is known who is learning."""
        self.session = Session(library, learner, language, self._greet, desk, speakers)
        self.session.fixed_language = language.code if language_is_fixed else None
        self._opening, self._is_scripted = opening, False

    def start(self, *, scripted: bool = False) -> Frame:
        """Checking the records and reading a teacher's new lessons are left to `idle`, unless ``scripted``.

        That is for a front end whose answers may be written in advance. It also puts no question about the language
        before “who are you?” or the opening activity, and raises `InputError` if that activity has a faulty file.
        """
        session, self._is_scripted = self.session, scripted
        session.chores.append(session.learner.store.check)
        has_opening = self._opening is not None
        if scripted or has_opening:
            session.do_chores()
        if scripted:
            session.library.refresh()
        session.sign_in(session.learner)
        if scripted:
            self._tell_faults()
            keeping_up.keep_up(session, scripted=True)
        if not has_opening:  # What the first click at home will need.
            modules = ("app.activities", "app.play_page", "app.card_tabs", "app.own_lessons", "play.free_board")
            session.chores += (partial(import_module, f"tutor.{name}") for name in modules)
            session.chores.append(lambda: import_module("tutor.authoring.games").read_games())
        return self._frame()

    def handle(self, intent: Intent) -> Frame:
        session = self.session
        session.do_chores()
        work, session.slow_work = session.slow_work, None
        try:
            if work is None:
                self._take(intent)
            else:  # The intent was aimed at a page that the work may close.
                session.tell()
                work()
        except InputError as error:
            session.tell(error.text, kind="complaint")
        return self._frame()

    def idle(self) -> Frame | None:
        """Gets the next thing ready, and gives a frame if there is news. Call it after each frame, and now and then."""
        session = self.session
        session.do_chores()
        if keeping_up.keep_up(session, scripted=self._is_scripted):
            return self._frame()
        look = session.showing.on_idle
        has_news = (look is not None and look()) or (session.is_at_first_screen and self._take_in_lessons())
        return self._frame() if has_news or session.learner.store.notice else None

    def recover(self, error: Exception) -> Frame:
        """Goes back to the first screen after an unexpected error. Every success has been saved already."""
        from tutor.records.log import apologise

        self.session.close_down_to(1)
        self.session.tell(apologise(error, self.session.learner.path.parent), kind="trouble")
        return self._frame()

    @property
    def has_class_folder(self) -> bool:
        """Without one, `leave` has nothing to do."""
        return self.session.class_folder is not None and self.session.class_folder.path is not None

    def leave(self) -> Frame:
        """Somebody wants to close. The frame has `Signal.CLOSE`, unless it warns of work that is not saved."""
        if keeping_up.may_close(self.session):
            self.session.cues.append(Signal.CLOSE)
        return self._frame()

    def close(self) -> None:
        self.session.close()
        keeping_up.finish(self.session)

    def watching(self, show: Callable[[str, float | None], object]) -> AbstractContextManager[None]:
        """During a long call inside it, ``show`` is told how far that has come: the words, and the share if known.

        Empty words end a stage of the work.
        """
        from tutor.headway import watching  # Not needed to start.

        return watching(lambda words, share: show(self.say(words) if words else "", share))

    def say(self, *words: Words) -> str:
        """For the few words that are a front end's own."""
        return self.session.say(*words)

    def _take_in_lessons(self) -> bool:
        """A teacher's lessons, as their files come and change. One at a time, so that a press hardly waits."""
        library = self.session.library
        has_changed, has_read = library.glance(), library.read_next()
        return self._tell_faults() or has_changed or has_read

    def _tell_faults(self) -> bool:
        if faults := self.session.library.take_faults():
            self.session.tell(*faults[:2], kind="trouble")
        return bool(faults)

    def _greet(self) -> None:
        session, learner = self.session, self.session.learner
        session.library.glance()
        if self._may_ask_language() and session.fixed_language is None and learner.language is None:
            session.show(welcome, session)
        elif learner.is_host:
            from tutor.app.who import who  # A lone learner never needs it.

            session.show(who, session)
        else:
            session.show(home.home, session)
            opening, self._opening = self._opening, None
            if opening is not None:
                from tutor.app.activities import begin

                begin(session, partial(opening, learner), scripted=self._is_scripted)

    def _may_ask_language(self) -> bool:
        return not (self._is_scripted and (self.session.learner.is_host or self._opening))

    def _take(self, intent: Intent) -> None:
        showing = self.session.showing
        match intent:
            case Press(name):
                self.session.press(name)
            case Go.BACK:
                self.session.back()
            case Typed():
                self._read(intent._replace(text=intent.text.strip()))
            case File():
                self._take_file(intent)
            case Submit(text):
                if showing.on_submit is not None:
                    showing.on_submit(text)
            case Clipboard(text):
                if showing.on_paste is not None:
                    showing.on_paste(text)
            case _ if showing.on_board is not None:
                showing.on_board(intent)

    def _read(self, line: Typed) -> None:
        from tutor.app.words import Word, read_word

        session, showing, word = self.session, self.session.showing, read_word(line.text)
        code = next_language(session) if word is Word.LANGUAGE else match(line.text)
        if word in (Word.QUIT, Word.HELP):
            session.cues.append(Signal.QUIT if word is Word.QUIT else Signal.HELP)
        elif word is Word.MENU:
            self._take(Go.BACK)
        elif code in languages.LOCALES and (word or showing.on_submit is None):  # In a form, Es is a name.
            session.choose_language(code)
            if session.is_showing(welcome):
                session.press("start")
        elif showing.on_line is not None:
            showing.on_line(line)
        elif session.pick(line.text):
            return
        elif showing.on_submit is not None:
            field = showing.page.field if isinstance(showing.page, Form) else None
            showing.on_submit(line.text or (field.text if field else ""))
        elif session.desk is not None and (path := session.desk.named_file(line.text)):
            self._take_file(File(str(path)))
        else:
            raise InputError(_how(showing))

    def _take_file(self, file: File) -> None:
        from tutor.files import write

        session, path = self.session, Path(file.name)
        if file.data is not None:
            write(path := session.spool() / path.name, file.data)
        if not any(it.showing.on_file and it.showing.on_file(path) for it in reversed(session.visits)):
            self._take_stray(path)

    def _take_stray(self, path: Path) -> None:
        """A file that no open screen has asked for."""
        from tutor.app.own_lessons import take_lesson

        take_lesson(self.session, path)

    def _frame(self) -> Frame:
        session = self.session
        showing = session.build()
        offer_shortcuts(session)
        bar, say = header(session, showing), session.say
        if trouble := session.learner.take_notice():
            session.tell(trouble, kind="trouble")
        cues, saying, session.cues, session.saying = session.cues, session.saying, [], ()
        notices = tuple(cue.text for cue in cues if isinstance(cue, Notice) and cue.text)
        if (preferences := session.learner.preferences).voice:
            sentences = notices or tuple(map(say, showing.speech if saying is None else saying))
            if sentences:  # After the voice has been stopped, and before the moves that are told behind it.
                cues.insert(cues.count(Signal.ARRIVE), Say(sentences))
        return Frame(
            session.visits[-1].name,
            tuple(visit.number for visit in session.visits),
            session.language.code,
            preferences._replace(text="largest") if showing.is_projected else preferences,
            Phrases(say(PRODUCT), say(msg("Close")), say(pmsg("a button", "Chosen"))),
            bar,
            showing.page,
            showing.obvious,
            tuple(map(say, showing.how or [_how(showing)])),
            tuple(cues),
        )


def _how(showing: Showing) -> Text:
    if last := len(showing.page.numbered()):
        return msg("Type a number from 1 to {last}.", last=last)
    return msg("There is nothing to choose here.")
