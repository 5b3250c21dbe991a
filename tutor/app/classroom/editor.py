"""A teacher's own lessons: the list of them, and the page of one, with its steps."""

from functools import partial
from pathlib import Path

import chess

from tutor.app.classroom.questions import question
from tutor.app.classroom.room import Room, short
from tutor.app.classroom.step_page import compose, step_page, try_lesson, words_of
from tutor.app.classroom.wording import TITLE, wording
from tutor.app.frames import HandOver
from tutor.app.outlines import FAULTY
from tutor.app.own_lessons import take_lesson
from tutor.app.pages import Banner, Button, Card, Cards, Group, Section
from tutor.app.posters import thumbnail
from tutor.app.session import Showing, sheet
from tutor.authoring.manuscript import Manuscript, start_lesson
from tutor.course.goals.solo import Stars
from tutor.course.lesson import Step
from tutor.course.outline import Course, Outline
from tutor.failures import unreadable
from tutor.play.composer import goal_name
from tutor.text import Words, msg, nmsg

_OWN, _NEW, _ADD = msg("Your own lessons"), msg("New lesson"), msg("Add a step")
_EMPTY = msg("No steps yet. Pupils see the lesson once it has one.")
_LONGEST_LINE = 110


def own_group(room: Room) -> Group:
    session = room.session
    manage = partial(session.show, own_files, room, session.library.course)
    note = msg("Exercises of your own, set up on a board.")
    return session.group(_OWN, session.button("own", msg("Make or change lessons"), "edit", manage), notes=[note])


def own_files(room: Room, before: Course) -> Showing:
    """``before`` is the course as the teacher's other pages know it."""
    session, library = room.session, room.session.library
    library.refresh()

    def create(title: str) -> None:
        path = start_lesson(library.home, title, session.language)
        session.back()
        session.show(lesson_page, room, Manuscript(path))

    def row(lesson: Outline, path: Path) -> Group:
        name, count = path.name, len(lesson.steps)
        buttons = [session.button(f"open-{name}", msg("Open"), "edit", partial(_open, room, path))]
        if session.is_in_browser:
            buttons.append(
                session.button(f"save-{name}", msg("Save in a file"), "save", partial(_hand_over, room, path))
            )
        remove = partial(_ask_to_delete, room, path, lesson.title)
        buttons.append(session.button(f"remove-{name}", msg("Delete"), "clear", remove, "grave"))
        state = nmsg("One step", "{n} steps", count) if count else _EMPTY
        note = msg("This lesson has a fault") if lesson.picture == FAULTY else state
        return session.group(_cut(session.language.plain(lesson.title), TITLE.longest), *buttons, notes=[note])

    buttons = [
        session.button("new", _NEW, "plus", partial(session.show, wording, session, TITLE, "", create), "primary")
    ]
    if session.is_in_browser:
        note = msg("Set up positions on a board, and say what to do in each. Or choose a lesson file or a PGN.")
        buttons.append(session.file_button(msg("Choose a file")))
    else:
        note = msg("Set up positions on a board, and say what to do in each. Or drop a lesson file or a PGN here.")
    rows = (row(it, it.path) for it in library.own if it.path)
    return sheet(_OWN, (session.group(msg("Add a lesson"), *buttons, notes=[note]), *rows))._replace(
        on_file=partial(take_lesson, session),
        on_idle=library.glance,
        on_leave=lambda: None if library.course == before else room.changed(),
    )


def _open(room: Room, path: Path) -> None:
    room.session.show(lesson_page, room, Manuscript(path))


def _hand_over(room: Room, path: Path) -> None:
    try:
        room.session.cues.append(HandOver(path.name, path.read_bytes()))
    except OSError as error:
        raise unreadable(path, error) from None


def _ask_to_delete(room: Room, path: Path, title: Words) -> None:
    session = room.session

    def delete() -> None:
        session.back()
        if session.is_in_browser:  # A slip of the finger loses nothing.
            _hand_over(room, path)
        session.library.remove(path)
        kept = msg("The lesson is removed. A copy of {file} is among your downloads.", file=path.name)
        session.tell(kept if session.is_in_browser else msg("The lesson is deleted."))

    words = msg("Delete the lesson “{title}”, with all its steps?", title=short(session.language.plain(title)))
    session.show(question, room, (), words, (msg("Delete"), "clear", delete))


def lesson_page(room: Room, script: Manuscript) -> Showing:
    session, say = room.session, room.session.say
    script.reload()
    lesson, title = script.lesson, _cut(session.language.plain(script.lesson.title), TITLE.longest)
    if script.fault is not None:
        how = msg("Mend the file in a text editor, or go back and delete the lesson.")
        group = session.group(msg("This lesson has a fault"), notes=[script.fault, how])
        return sheet(title, [group])._replace(on_idle=script.reload)

    def rename(text: str) -> None:
        script.reword(None, "title", text)
        session.back()

    add = session.button("add", msg("New step"), "plus", partial(compose, room, script, None), "gold", also=[_ADD])
    count = nmsg("One step", "{n} steps", len(lesson.steps)) if lesson.steps else _EMPTY
    banner = Banner(add, say(count), say(_ADD), ("edit",))
    ask = partial(session.show, wording, session, TITLE, script.words(None, "title"), rename)
    buttons = [session.button("rename", msg("Change the title"), "edit", ask)]
    if lesson.steps:
        buttons.insert(0, session.button("try", msg("Try the lesson"), "play", partial(try_lesson, session, script)))
    cards = tuple(_card(room, script, number, it) for number, it in enumerate(lesson.steps, 1))
    page = Cards((Section("", cards),) if cards else (), (banner,), filters=tuple(buttons))
    return Showing(page, title, (title, count), add.id, on_idle=script.reload)


def _card(room: Room, script: Manuscript, number: int, step: Step) -> Card:
    session, label = room.session, msg("{number}. {part}", number=number, part=goal_name(step))
    button = session.button(f"step-{number}", label, None, partial(session.show, step_page, room, script, step.id))
    line = _cut(session.language.plain(words_of(step)), _LONGEST_LINE)
    if isinstance(step.goal, Stars):  # The small board has none.
        line += f" ({_cut(' '.join(sorted(map(chess.square_name, step.goal.stars))), 18)})"
    key = Button(button.id, session.say(msg("Change")), "edit")
    return Card(button, (), (button.label, line), line=line, key=key, board=thumbnail(step.board, step.learner))


def _cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1].rstrip()}…"
