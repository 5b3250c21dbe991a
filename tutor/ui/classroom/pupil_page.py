"""One pupil: how they are doing, and renaming, joining or deleting them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame

from tutor.records import pupils
from tutor.records.pupils import Pupil
from tutor.records.report import Grasp, Row
from tutor.text import Words, msg
from tutor.ui.canvas import Canvas
from tutor.ui.classroom.enrolling import Profile
from tutor.ui.classroom.portraits import draw_portrait, draw_pupils
from tutor.ui.classroom.printing import print_diploma
from tutor.ui.classroom.room import Room, RoomScreen, RoomSheet
from tutor.ui.classroom.who import jump
from tutor.ui.screen import draw_header, header_height
from tutor.ui.sheet import Group
from tutor.ui.theme import Color
from tutor.ui.widgets import PLAIN, Button, draw_row

_GRAVE = PLAIN._replace(ink=Color.REFUSAL, edge=Color.REFUSAL, normal=Color.REFUSAL_GROUND)


class PupilPage(RoomSheet):
    title = msg("Pupil")

    def __init__(self, room: Room, pupil: Pupil) -> None:
        super().__init__(room)
        self._id = pupil.id

    def tick(self) -> bool:
        """It closes once its pupil has been deleted, or joined to another."""
        if self._row is None:
            self.window.back()
        return self._row is None

    @property
    def _row(self) -> Row | None:
        return next((row for row in self.room.everyone.rows if row.pupil.id == self._id), None)

    def cards(self) -> Iterator[Group]:
        room, row, show = self.room, self._row, self.window.show
        if row is None:
            return
        pupil, others = row.pupil, [it.pupil for it in room.everyone.rows if it is not row]
        join = partial(show, Choosing(room, msg("Join with whom?"), partial(self._join, pupil), others))
        buttons = [
            Button("edit", msg("Name and picture"), "edit", lambda: show(Profile(room, pupil))),
            Button("join", msg("Join with another"), "people", join if others else None),
            Button("delete", msg("Delete"), "clear", partial(self._delete, pupil)),
        ]
        yield Group(pupil.label, buttons, [msg("Class: {name}", name=pupil.group)] if pupil.group else [])
        for grasp in (Grasp.STUCK, Grasp.LEARNING, Grasp.MASTERED):
            if (rules := room.everyone.having(row, grasp)).names:
                yield Group(grasp.value, (), [rules])
        yield Group(msg("Commonest mistakes"), (), room.everyone.commonest([row], 5) or [msg("None so far.")])
        exam = row.exam
        diploma = Button("diploma", msg("Diploma"), "print", partial(print_diploma, room, row))
        note = exam.sentence() if exam else msg("Has not taken the exam yet.")
        yield Group(msg("Exam"), [diploma] if exam and exam.passed else [], [note])

    def _join(self, pupil: Pupil, other: Pupil) -> None:
        question = msg(
            "Are **{name}** and **{other}** the same pupil? Their progress will be put together, for good.",
            name=pupil.label,
            other=other.label,
        )
        join = partial(self.room.change, partial(pupils.join, self.room.store, pupil.id, other.id), close=2)
        self.window.show(Question(self.room, [pupil, other], question, Button("yes", msg("Join"), "people", join)))

    def _delete(self, pupil: Pupil) -> None:
        room = self.room
        delete = partial(room.change, partial(pupils.delete, room.store, pupil.id), close=2)
        warning = msg("This cannot be undone, and merging files will not bring **{name}** back.", name=pupil.label)
        second = Question(room, [pupil], warning, Button("yes", msg("Delete for good"), "clear", delete), flipped=True)
        question = msg("Delete **{name}**, with all their progress?", name=pupil.label)
        onward = Button("yes", msg("Delete"), "clear", partial(self.window.show, second))
        self.window.show(Question(room, [pupil], question, onward))


class Choosing(RoomScreen):
    """A pupil out of ``among``; by default, out of the class in view."""

    def __init__(
        self, room: Room, title: Words, pick: Callable[[Pupil], None], among: list[Pupil] | None = None
    ) -> None:
        super().__init__(room)
        self._title, self._pick, self._among = title, pick, among

    def speech(self) -> Iterator[Words]:
        yield self._title

    def write(self, text: str) -> None:
        jump(self, self._among or self.room.pupils, text)

    def draw(self, canvas: Canvas) -> None:
        draw_header(canvas, self.window, self._title, self.window.back, settings=False)
        area = pygame.Rect(0, top := header_height(canvas), canvas.width, canvas.height - top)
        draw_pupils(canvas, self.scroller, area, self._among or self.room.pupils, self._pick)


class Question(RoomScreen):
    """Enter alone does nothing. A second question is ``flipped``, so that a double click meets “Cancel”."""

    def __init__(self, room: Room, about: Sequence[Pupil], words: Words, yes: Button, *, flipped: bool = False) -> None:
        super().__init__(room)
        self._about, self._words, self._yes, self._flipped = about, words, yes._replace(style=_GRAVE), flipped

    def speech(self) -> Iterator[Words]:
        yield self._words

    def draw(self, canvas: Canvas) -> None:
        draw_header(canvas, self.window, None, self.window.back, settings=False)
        pad, size = canvas.px(24), canvas.px(88)
        card = pygame.Rect(0, 0, min(canvas.tx(720), canvas.width - 4 * canvas.margin), canvas.tx(380))
        card.center = canvas.width // 2, (canvas.height + header_height(canvas)) // 2
        canvas.card(card)
        for index, pupil in enumerate(self._about):
            x = card.centerx + (2 * index - len(self._about)) * (size + pad) // 2 + pad // 2
            draw_portrait(canvas, pygame.Rect(x, card.y + pad, size, size), pupil.picture)
        row = pygame.Rect(card.x + pad, card.bottom - pad - canvas.row, card.width - 2 * pad, canvas.row)
        top = card.y + size + 2 * pad
        block = canvas.fitted(self._words, 24, (row.width, row.y - top - pad))
        canvas.write(block, (card.centerx, (top + row.y - pad - block.height) // 2), center=True)
        buttons = [Button("cancel", msg("Cancel"), "no", self.window.back), self._yes]
        draw_row(canvas, row, buttons[::-1] if self._flipped else buttons, even=True)
