"""The application as a front end sees it."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from tutor import languages
from tutor.app import home, keeping_up
from tutor.app.device import Desk, Speakers
from tutor.app.frames import Frame, Header, Notice, Phrases, Say, Signal
from tutor.app.intents import Clipboard, File, Go, Intent, Press, Shortcut, Submit, Typed
from tutor.app.library import Library
from tutor.app.pages import Card, Form
from tutor.app.session import Session, Showing
from tutor.app.settings import keys, prefer, settings, teachers_button, welcome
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
        look = self._showing.on_idle
        has_news = (look is not None and look()) or (not session.visits[1:] and self._take_in_lessons())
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

    def say(self, *words: Words) -> str:
        """For the few words that are a front end's own."""
        return self.session.say(*words)

    @property
    def _showing(self) -> Showing:
        return self.session.visits[-1].showing

    def _take_in_lessons(self) -> bool:
        """A teacher's lessons, as their files come and change. One at a time, so that a press hardly waits."""
        library = self.session.library
        return any([library.glance(), library.read_next(), self._tell_faults()])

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
        showing = self._showing
        match intent:
            case Press(name):
                self.session.press(name)
            case Go.BACK:
                self.session.back()
            case Typed():
                self._read(intent._replace(text=intent.text.strip()))
            case File():
                self._take_file(intent)
            case Submit(text) | Clipboard(text):
                if take := showing.on_submit if isinstance(intent, Submit) else showing.on_paste:
                    take(text)
            case _ if showing.on_board is not None:
                showing.on_board(intent)

    def _read(self, line: Typed) -> None:
        from tutor.app.words import Word, read_word

        session, showing, word = self.session, self._showing, read_word(line.text)
        code = self._next_language() if word is Word.LANGUAGE else match(line.text)
        if word in (Word.QUIT, Word.HELP):
            session.cues.append(Signal.QUIT if word is Word.QUIT else Signal.HELP)
        elif word is Word.MENU:
            self._take(Go.BACK)
        elif code in languages.LOCALES and (word or showing.on_submit is None):  # In a form, Es is a name.
            session.choose_language(code)
            if session.visits[-1].name == welcome.__name__:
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

    def _locales(self) -> list[str]:
        """One for each language, among them the one in use if it is on offer."""
        code = self.session.language.code
        return [
            code if languages.language(it) == languages.language(code) else it for it in self.session.learner.varieties
        ]

    def _next_language(self) -> str:
        code, locales = self.session.language.code, self._locales()
        return locales[(locales.index(code) + 1) % len(locales) if code in locales else 0]

    def _frame(self) -> Frame:
        session = self.session
        showing = session.build()
        header, say = self._header(showing), session.say
        if trouble := session.learner.take_notice():
            session.tell(trouble, kind="trouble")
        cues, saying, session.cues, session.saying = session.cues, session.saying, [], ()
        notices = tuple(cue.text for cue in cues if isinstance(cue, Notice) and cue.text)
        if (preferences := session.learner.preferences).voice:
            sentences = notices or tuple(map(say, showing.speech if saying is None else saying))
            # After the voice has been stopped, and before the moves that are told behind it.
            cues[(at := cues.count(Signal.ARRIVE)) : at] = [Say(sentences)] if sentences else []
        return Frame(
            session.visits[-1].name,
            tuple(visit.number for visit in session.visits),
            session.language.code,
            preferences._replace(text="largest") if showing.is_projected else preferences,
            Phrases(say(PRODUCT), say(msg("Close")), say(pmsg("a button", "Chosen"))),
            header,
            showing.page,
            showing.obvious,
            tuple(map(say, showing.how or [_how(showing)])),
            tuple(cues),
        )

    def _header(self, showing: Showing) -> Header:
        """It offers the shortcuts too."""
        session, now, buttons = self.session, self.session.learner.preferences, []
        session.offer(Shortcut.LANGUAGE, lambda: session.choose_language(self._next_language()))
        session.offer(Shortcut.VOICE, partial(prefer, session, "voice", not now.voice))
        session.offer(Shortcut.FULLSCREEN, partial(prefer, session, "fullscreen", not now.fullscreen))
        if session.visits[-1].name != keys.__name__:
            session.offer(Shortcut.KEYS, lambda: session.show(keys, session))
        again = session.button(Shortcut.SAY.value, msg("Say it again"), "speak", self._say_again, bare=True)
        if session.visits[-1].name == welcome.__name__:
            return Header("", None, (), (), None, None)
        back = session.button("back", msg("Back"), "back", session.back, bare=True) if session.visits[1:] else None
        if back is not None or now.voice:
            buttons.append(again)
        if showing.offers_settings:
            if session.learner.is_host and back is None:
                buttons.append(teachers_button(session))
            open_it = partial(session.show, settings, session)
            buttons.append(session.button("settings", msg("Settings"), "settings", open_it, bare=True))
        switch = tuple(
            session.option(
                f"to-{languages.language(code)}",
                languages.TABLE[code].name,
                None,
                partial(session.choose_language, code),
                chosen=code == session.language.code,
            )
            for code in self._locales()
        )
        title, badge, tools = session.say(showing.title), self._badge(), showing.tools or tuple(buttons)
        return Header(title, back, tools, switch, badge, showing.pips, showing.subtitle, showing.trophies)

    def _badge(self) -> Card | None:
        session = self.session
        if session.visits[1:] or session.learner.is_host or not session.learner.has_company:
            return None
        from tutor.app.who import badge

        return badge(session)

    def _say_again(self) -> None:
        """Even while the voice is off."""
        session = self.session
        if session.speakers is not None and (problem := session.speakers.problems()[1]):
            session.tell(problem)
        session.cues.append(Say(tuple(map(session.say, self._showing.speech))))


def _how(showing: Showing) -> Text:
    if last := len(showing.page.numbered()):
        return msg("Type a number from 1 to {last}.", last=last)
    return msg("There is nothing to choose here.")
