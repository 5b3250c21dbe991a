"""What every screen has: the bar above its page, and the shortcuts."""

from functools import partial

from tutor import languages
from tutor.app.frames import Header, Say
from tutor.app.intents import Shortcut
from tutor.app.pages import Button, Card
from tutor.app.session import Session, Showing
from tutor.app.settings import keys, prefer, settings, teachers_button, welcome
from tutor.text import msg

_SAY_AGAIN = msg("Say it again")


def header(session: Session, showing: Showing) -> Header:
    if session.is_showing(welcome):
        return Header("", None, (), (), None, None)
    back = None if session.is_at_first_screen else session.button("back", msg("Back"), "back", session.back, bare=True)
    tools, switch = showing.tools or _tools(session, showing), _language_switch(session)
    title, badge = session.say(showing.title), _badge(session)
    return Header(title, back, tools, switch, badge, showing.pips, showing.subtitle, showing.trophies)


def offer_shortcuts(session: Session) -> None:
    now = session.learner.preferences
    session.offer(Shortcut.LANGUAGE, lambda: session.choose_language(next_language(session)))
    session.offer(Shortcut.VOICE, partial(prefer, session, "voice", not now.voice))
    session.offer(Shortcut.FULLSCREEN, partial(prefer, session, "fullscreen", not now.fullscreen))
    if not session.is_showing(keys):
        session.offer(Shortcut.KEYS, partial(session.show, keys, session))
    session.offer(Shortcut.SAY, partial(_say_again, session), _SAY_AGAIN, Shortcut.SAY.value)


def next_language(session: Session) -> str:
    code, locales = session.language.code, _locales(session)
    return locales[(locales.index(code) + 1) % len(locales) if code in locales else 0]


def _tools(session: Session, showing: Showing) -> tuple[Button, ...]:
    buttons = []
    if not session.is_at_first_screen or session.learner.preferences.voice:
        buttons.append(Button(Shortcut.SAY.value, session.say(_SAY_AGAIN), "speak", bare=True))
    if showing.offers_settings:
        if session.learner.is_host and session.is_at_first_screen:
            buttons.append(teachers_button(session))
        open_it = partial(session.show, settings, session)
        buttons.append(session.button("settings", msg("Settings"), "settings", open_it, bare=True))
    return tuple(buttons)


def _language_switch(session: Session) -> tuple[Button, ...]:
    return tuple(
        session.option(
            f"to-{languages.language(code)}",
            languages.TABLE[code].name,
            None,
            partial(session.choose_language, code),
            chosen=code == session.language.code,
        )
        for code in _locales(session)
    )


def _locales(session: Session) -> list[str]:
    """One for each language, among them the one in use if it is on offer."""
    code = session.language.code
    return [code if languages.language(it) == languages.language(code) else it for it in session.learner.varieties]


def _badge(session: Session) -> Card | None:
    if not session.is_at_first_screen or session.learner.is_host or not session.learner.has_company:
        return None
    from tutor.app.who import badge  # A lone learner never needs it.

    return badge(session)


def _say_again(session: Session) -> None:
    """Even while the voice is off."""
    if session.speakers is not None and (problem := session.speakers.problems()[1]):
        session.tell(problem)
    session.cues.append(Say(tuple(map(session.say, session.showing.speech))))
