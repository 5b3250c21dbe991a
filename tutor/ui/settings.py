"""The settings, and the list of keys."""

from collections.abc import Iterator, Sequence
from functools import partial

from tutor import __version__
from tutor.text import Words, msg, pmsg
from tutor.ui.canvas import Canvas
from tutor.ui.sheet import Group, Sheet
from tutor.ui.sound import NO_DEVICE
from tutor.ui.welcome import language_buttons, preference_buttons, voice_buttons
from tutor.ui.widgets import Button


class Settings(Sheet):
    title = msg("Settings")

    def groups(self, canvas: Canvas) -> Sequence[Group]:
        window = self.window
        choice = partial(preference_buttons, window)
        silent = [NO_DEVICE] if window.speaker.missing else []
        mute = window.narrator.voice.problem
        about = [
            msg("Your progress is kept on this computer, in {file}.", file=str(window.learner.path)),
            msg(
                "Version {version}. Free software under the GPL. Pieces by Colin M. L. Burnett; typeface by the "
                "Braille Institute.",
                version=__version__,
            ),
        ]
        sounds = choice("sound", (True, msg("With sound"), "sound"), (False, msg("No sound"), "mute"))
        sizes = choice(
            "text",
            ("normal", pmsg("text size", "Normal"), "letter-small"),
            ("large", pmsg("text size", "Large"), "letter"),
            ("largest", pmsg("text size", "Very large"), "letter-large"),
        )
        themes = choice(
            "theme",
            ("light", pmsg("colours", "Light"), "sun"),
            ("dark", pmsg("colours", "Dark"), "moon"),
            ("contrast", pmsg("colours", "High contrast"), "contrast"),
        )
        motion = choice("motion", (True, msg("Pieces glide"), "slant"), (False, msg("Less motion"), "pause"))
        screen = choice("fullscreen", (False, msg("In a window"), "window"), (True, msg("Full screen"), "expand"))
        return [
            Group(msg("Language"), language_buttons(canvas, window)),
            Group(msg("Voice"), voice_buttons(window), [mute] if mute else silent),
            Group(msg("Sound"), sounds, silent),
            Group(msg("Text size"), sizes),
            Group(msg("Colours"), themes),
            Group(msg("Motion"), motion),
            Group(msg("Screen"), screen),
            Group(Keys.title, [Button("keys", msg("See the keys"), "keyboard", window.open_keys)]),
            Group(msg("Several learners"), [Button("teachers", msg("For teachers"), "people", self._open_gate)]),
            Group(msg("About"), (), about),
        ]

    def _open_gate(self) -> None:
        from tutor.ui.classroom.gate import Gate

        self.window.show(Gate(self.window))


class Keys(Sheet):
    title = msg("Keyboard")

    def groups(self, canvas: Canvas | None = None) -> Sequence[Group]:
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
        return [Group(msg("Everywhere"), (), anywhere), Group(msg("At the board"), (), board)]

    def speech(self) -> Iterator[Words]:
        for group in self.groups():
            yield from (group.title, *group.notes)
