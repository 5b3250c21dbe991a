"""The settings screen."""

from functools import partial

import pygame

from tutor import __version__
from tutor.text import Text, msg
from tutor.ui import theme
from tutor.ui.canvas import Canvas
from tutor.ui.screen import Screen, draw_header, header_height
from tutor.ui.sound import Sound
from tutor.ui.welcome import language_buttons
from tutor.ui.widgets import CHOSEN, PLAIN, Button, draw_row


class Settings(Screen):
    def draw(self, canvas: Canvas) -> None:
        window, px = self.window, canvas.px
        draw_header(canvas, window, msg("Settings"), window.back, settings=False)
        on = window.learner.sound
        sounds = [
            Button("sound-on", msg("With sound"), "sound", partial(self._sound, on=True), CHOSEN if on else PLAIN),
            Button("sound-off", msg("No sound"), "mute", partial(self._sound, on=False), PLAIN if on else CHOSEN),
        ]
        silent = [msg("This computer has no sound device, so the tutor is silent.")] if window.speaker.missing else []
        about = [
            msg("Your progress is kept on this computer, in {file}.", file=str(window.learner.path)),
            msg(
                "Version {version}. Free software under the GPL. Pieces by Colin M. L. Burnett; typeface by the "
                "Braille Institute.",
                version=__version__,
            ),
        ]
        sections: list[tuple[Text, list[Button], list[Text]]] = [
            (msg("Language"), language_buttons(canvas, window), []),
            (msg("Sound"), sounds, silent),
            (msg("About"), [], about),
        ]
        width, pad = min(px(920), canvas.width - 4 * canvas.margin), px(22)
        notes = [[canvas.block(text, 18, width - 2 * pad) for text in texts] for _, _, texts in sections]
        heights = [
            2 * pad + px(34) + (px(68) if buttons else 0) + sum(block.height + px(8) for block in blocks)
            for (_, buttons, _), blocks in zip(sections, notes, strict=True)
        ]
        top = header_height(canvas)
        area = pygame.Rect(0, top, canvas.width, canvas.height - top)
        with self.scroller.view(canvas, area, sum(heights) + px(16) * len(heights) + px(8)) as y:
            for (title, buttons, _), blocks, height in zip(sections, notes, heights, strict=True):
                card = pygame.Rect((canvas.width - width) // 2, y + px(8), width, height)
                canvas.card(card)
                x, line = card.x + pad, card.y + pad + px(34)
                canvas.write(canvas.block(title, 22, bold=True), (x, card.y + pad))
                if buttons:
                    draw_row(canvas, pygame.Rect(x, line + px(8), width - 2 * pad, px(60)), buttons)
                    line += px(68)
                for block in blocks:
                    line = canvas.write(block, (x, line + px(8)), theme.QUIET).bottom
                y += height + px(16)

    def _sound(self, *, on: bool) -> None:
        window = self.window
        window.worker.submit(partial(window.learner.choose_sound, on=on), lambda _: window.play(Sound.STAR))
