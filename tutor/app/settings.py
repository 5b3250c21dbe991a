"""The first run, the settings, and the list of keys."""

from collections.abc import Callable
from functools import partial

from tutor import __version__
from tutor.app.frames import Say
from tutor.app.intents import Typed
from tutor.app.pages import Button, Sheet
from tutor.app.session import Label, Session, Showing, sheet
from tutor.language.labels import PRODUCT
from tutor.language.locales import full_name
from tutor.languages import LOCALES
from tutor.text import InputError, Text, msg, pmsg

# Each preference's title, and its options as value, label and icon.
_PREFERENCES: dict[str, tuple[Text, list[tuple[bool | str, Text, str]]]] = {
    "voice": (msg("Voice"), [(True, msg("Read aloud to me"), "speak"), (False, msg("I will read"), "book")]),
    "sound": (msg("Sound"), [(True, msg("With sound"), "sound"), (False, msg("No sound"), "mute")]),
    "text": (
        msg("Text size"),
        [
            ("normal", pmsg("text size", "Normal"), "letter-small"),
            ("large", pmsg("text size", "Large"), "letter"),
            ("largest", pmsg("text size", "Very large"), "letter-large"),
        ],
    ),
    "theme": (
        msg("Colours"),
        [
            ("light", pmsg("colours", "Light"), "sun"),
            ("dark", pmsg("colours", "Dark"), "moon"),
            ("contrast", pmsg("colours", "High contrast"), "contrast"),
        ],
    ),
    "motion": (msg("Motion"), [(True, msg("Pieces glide"), "slant"), (False, msg("Less motion"), "pause")]),
    "guide": (msg("The guide"), [(True, msg("Show the guide"), "guide"), (False, msg("Hide the guide"), "no")]),
    "fullscreen": (msg("Screen"), [(False, msg("In a window"), "window"), (True, msg("Full screen"), "expand")]),
}


def welcome(session: Session, has_offered: bool = False) -> Showing:
    """Whoever cannot read is offered the voice aloud, once the page is in view, and hears each language's name."""

    def aloud(*words: Label) -> bool:
        is_heard = session.speakers is not None and session.learner.preferences.sound
        if is_heard:
            session.cues.append(Say(tuple(map(session.say, words))))
            session.saying = ()
        return is_heard

    def offer_voice() -> bool:
        session.redo(welcome, session, has_offered=True)
        return not has_offered and not session.learner.preferences.voice and aloud(offer, accept, onward)

    def accept_voice() -> None:
        session.learner.prefer("voice", True)
        session.saying = _voice_is_on(session), onward

    def choose(code: str) -> None:
        session.choose_language(code)
        aloud(full_name(code))

    def start(code: str) -> None:
        session.choose_language(code)
        session.do_chores()
        session.sign_in(session.learner)

    def read(line: Typed) -> None:
        codes = {"": session.language.code} | {str(number): code for number, code in enumerate(LOCALES, 1)}
        if line.text in codes:
            start(codes[line.text])
        elif not session.pick(line.text):
            raise InputError(how)

    question = msg("Choose your language")
    how = msg("Choose your language: type its number, or press Enter for the one that is marked.")
    offer, accept = msg("Hello! Shall I read aloud to you?"), msg("If you like, press the loudspeaker.")
    onward = msg("To begin, press the big yellow button.")
    listen, read_alone = _options(session, "voice")
    session.offer(listen.id, accept_voice)
    groups = (
        session.group(question, *_languages(session, choose), notes=[msg("The rules of chess, one step at a time.")]),
        session.group(offer, listen._replace(icon="sound"), read_alone),
        session.group(
            "",
            session.button("start", msg("Start"), "next", lambda: start(session.language.code), "primary"),
            teachers_button(session),
        ),
    )
    speech = PRODUCT, question, onward
    return Showing(Sheet(groups, "welcome"), "", speech, "start", (how,), on_line=read, on_idle=offer_voice)


def teachers_button(session: Session) -> Button:
    def open_gate() -> None:
        from tutor.app.classroom.gate import ask  # A lone learner never needs it.

        ask(session)

    return session.button("teachers", msg("For teachers"), "people", open_gate)


def settings(session: Session) -> Showing:
    def problems() -> tuple[Text | None, Text | None]:
        return (None, None) if session.speakers is None else session.speakers.problems()

    silent, mute = known = problems()
    notes = {"voice": mute or silent, "sound": silent}
    if session.speakers is None:
        notes["voice"] = msg(
            "The settings from here to “Keyboard” are for the window. They change nothing in the terminal."
        )
    about = [
        msg(
            "Version {version}. Free software under the GPL. Pieces by Colin M. L. Burnett; typeface by the "
            "Braille Institute.",
            version=__version__,
        )
    ]
    group, button, title = session.group, session.button, msg("Settings")
    if session.is_in_browser:
        from tutor.app.carrying import licences_button, progress_group, take_progress

        progress, licences = [progress_group(session)], [licences_button(session)]
        take = partial(take_progress, session)
    else:
        about.insert(0, msg("Your progress is kept on this computer, in {file}.", file=str(session.learner.path)))
        progress, licences, take = [], [], None
    groups = (
        group(msg("Several learners"), teachers_button(session)),
        group(msg("Language"), *_languages(session, session.choose_language)),
        *progress,
        *(
            group(heading, *_options(session, name), notes=filter(None, [notes.get(name)]))
            for name, (heading, _) in _PREFERENCES.items()
            if name != "fullscreen" or not session.is_in_browser
        ),
        group(msg("Keyboard"), button("keys", msg("See the keys"), "keyboard", lambda: session.show(keys, session))),
        group(msg("About"), *licences, notes=about),
    )
    return Showing(Sheet(groups), title, (title,), on_file=take, on_idle=lambda: problems() != known)


def keys(session: Session) -> Showing:
    anywhere = [
        msg("**Tab** and the **arrows** go from one button to another, and **Enter** or **Space** presses it."),
        msg("**Enter**, with no button chosen, does the obvious next thing. **Escape** goes back."),
        msg("**Page Up** and **Page Down** scroll."),
        msg("**F1** shows this list, **F4** switches the language, and **F5** says everything again."),
        msg("**F6** turns the voice on or off, and **F11** the full screen."),
    ]
    board = [
        msg("The **arrows** move a cursor over the squares. **Enter** picks a piece up, and puts it down."),
        msg("You can also **type** a move, a square or the number of an answer, and then press **Enter**."),
        msg("**F2** gives a hint, **F3** describes the position, and **Ctrl+Z** undoes."),
        msg("On the free board, **Ctrl+V** pastes a FEN or a game."),
    ]
    groups = session.group(msg("Everywhere"), notes=anywhere), session.group(msg("At the board"), notes=board)
    return sheet(msg("Keyboard"), groups)


def prefer(session: Session, name: str, value: bool | str) -> None:
    session.learner.prefer(name, value)
    if name == "sound":
        session.play("star")
    elif name == "voice":
        session.cues.append(Say((session.say(_voice_is_on(session)),) if value else ()))


def _voice_is_on(session: Session) -> Text:
    return msg("The voice is on.") if session.is_in_browser else msg("The voice is on. Press F1 to hear the keys.")


def _languages(session: Session, choose: Callable[[str], None]) -> list[Button]:
    """Every language with its variety, the one in use marked."""

    def option(code: str) -> Button:
        chosen, deed = code == session.language.code, partial(choose, code)
        return session.option(f"language-{code}", full_name(code), "yes" if chosen else "globe", deed, chosen=chosen)

    return list(map(option, LOCALES))


def _options(session: Session, name: str) -> list[Button]:
    now, buttons = getattr(session.learner.preferences, name), []
    for value, label, icon in _PREFERENCES[name][1]:
        word = value if isinstance(value, str) else "on" if value else "off"
        deed = partial(prefer, session, name, value)
        buttons.append(session.option(f"{name}-{word}", label, icon, deed, chosen=value == now))
    return buttons
