"""A sum that keeps a small child from reaching the teacher's screens by accident. It is no password."""

import random
from collections.abc import Iterator
from functools import partial

import pygame

from tutor.text import Text, Words, msg
from tutor.ui.canvas import Canvas
from tutor.ui.classroom.field import Field
from tutor.ui.classroom.teacher import Teacher, open_room
from tutor.ui.screen import Screen, Window, draw_header, header_height
from tutor.ui.widgets import PRIMARY, Button, draw_row


class Gate(Screen):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._ask()

    def _ask(self) -> None:
        self.factors = random.randint(12, 19), random.randint(6, 9)
        self._answer = Field(msg("Answer"), longest=3)

    @property
    def _question(self) -> Text:
        return msg("To go on, how much is {one} times {other}?", one=self.factors[0], other=self.factors[1])

    def speech(self) -> Iterator[Words]:
        yield from (Teacher.title, self._question)

    def write(self, text: str) -> None:
        if text.isdecimal():
            self._answer.write(self.window, text)

    def key(self, event: pygame.event.Event, focused: str | None) -> bool:
        return self._answer.key(event, focused, self.confirm)

    def confirm(self) -> None:
        if int(self._answer.text or 0) == self.factors[0] * self.factors[1]:
            open_room(self.window)
        else:
            self._ask()
            self.window.tell(msg("That is not the answer. This part is for teachers and parents."))

    def _tap(self, digit: str) -> None:
        self._answer.text = (self._answer.text + digit)[:3]

    def draw(self, canvas: Canvas) -> None:
        draw_header(canvas, self.window, Teacher.title, self.window.back, settings=False)
        gap, top, width = canvas.px(10), header_height(canvas), canvas.tx(340)
        height = max(canvas.target, canvas.px(64))
        question = canvas.fitted(self._question, 26, (canvas.width - 4 * canvas.margin, canvas.tx(72)), bold=True)
        top += max(0, canvas.height - top - question.height - 5 * (height + gap) - gap) // 3
        y = canvas.write(question, (canvas.width // 2, top), center=True).bottom + 2 * gap
        row = pygame.Rect((canvas.width - width) // 2, y, width, height)
        self._answer.draw(canvas, row)
        keys = [Button(f"digit-{it}", it, None, partial(self._tap, it), size=26) for it in "1234567890"]
        keys.insert(9, Button("erase", msg("Delete"), "undo", self._answer.erase, bare=True))
        keys.append(Button("enter", msg("Continue"), "next", self.confirm, PRIMARY, bare=True))
        for first in range(0, 12, 3):
            row = row.move(0, height + gap)
            draw_row(canvas, row, keys[first : first + 3], even=True)
