"""One step of a teacher's own lesson: its position and goal, its words, its place in the lesson, and trying it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tutor.app.activities import try_out, visit
from tutor.app.classroom.questions import question
from tutor.app.classroom.room import Room
from tutor.app.classroom.wording import Wanted, wording
from tutor.app.pages import Group
from tutor.app.playing import Playing
from tutor.app.session import Deed, Session, Showing, sheet
from tutor.authoring.manuscript import Manuscript, objection
from tutor.course.activity import Action, Feedback, Tone, View
from tutor.course.lesson import Lesson, Step
from tutor.course.run import LessonRun
from tutor.play.composer import Composer, goal_name
from tutor.text import Prose, Words, msg

_WORDS = Wanted(msg("Words"), msg("What does the pupil read in this step?"), 300)
_HINT = Wanted(msg("Hint"), msg("What is the first hint?"), 300)
_NEEDS_WORDS = msg("A step with nothing to solve needs words. Type some.")
_CHANGE, _FAULTY = msg("Change"), msg("This step has a fault")


def words_of(step: Step) -> Words:
    return step.say or (step.goal.prompt(step) if step.goal else Prose(""))


def step_page(room: Room, script: Manuscript, name: str) -> Showing | None:
    session = room.session
    script.reload()
    if (index := script.index(name)) is None or script.fault is not None:
        session.back()
        return None
    title = msg("Step {number} of {count}", number=index + 1, count=len(script.lesson.steps))
    return sheet(title, _groups(room, script, index))._replace(on_idle=script.reload)


def _groups(room: Room, script: Manuscript, index: int) -> Iterator[Group]:
    session, steps = room.session, script.lesson.steps
    group, button, step = session.group, session.button, steps[index]
    if fault := objection(step):
        yield group(_FAULTY, notes=[fault])
    yield group(
        msg("Position and goal"),
        button("try", msg("Try the step"), "play", partial(try_lesson, session, script, step), "primary"),
        button("position", _CHANGE, "board", partial(compose, room, script, step)),
        notes=[goal_name(step)],
    )
    texts = [("say", _WORDS, words_of(step))]
    if step.goal is not None:
        texts.append(("hint", _HINT, step.hint or step.goal.idea(step)))
    for key, wanted, words in texts:
        buttons = [button(f"{key}_words", _CHANGE, "edit", partial(_ask, session, script, step, key))]
        if step.goal is not None and script.words(step.id, key):
            clear = partial(script.reword, step.id, key, "")
            buttons.append(button(f"{key}_usual", msg("Use the tutor's words"), "restart", clear))
        yield group(wanted.label, *buttons, notes=[words])
    earlier, later = (
        partial(_move, session, script, step.id, by) if index + by in range(len(steps)) else None for by in (-1, 1)
    )
    yield group(
        msg("In the lesson"),
        button("earlier", msg("Move earlier"), "up", earlier),
        button("later", msg("Move later"), "down", later),
        button("delete", msg("Delete the step"), "clear", partial(_ask_to_delete, room, script, index), "grave"),
    )


def _move(session: Session, script: Manuscript, name: str, by: int) -> None:
    script.move(name, by)
    session.tell(msg("It is now step {number}.", number=(script.index(name) or 0) + 1))


def _ask(session: Session, script: Manuscript, step: Step, key: str) -> None:
    def keep(text: str) -> None:
        script.reword(step.id, key, text)
        session.back()

    if step.goal is None:
        wanted, notes = _WORDS._replace(if_empty=_NEEDS_WORDS), []
    else:
        wanted, usual = (_WORDS, step.goal.prompt(step)) if key == "say" else (_HINT, step.goal.idea(step))
        notes = [msg("If you leave it empty, the tutor says: “{words}”", words=usual)]
    session.show(wording, session, wanted, script.words(step.id, key), keep, *notes)


def _ask_to_delete(room: Room, script: Manuscript, index: int) -> None:
    name = script.lesson.steps[index].id

    def delete() -> None:
        script.delete(name)
        room.session.back(2)
        room.session.tell(msg("The step is deleted."))

    words = msg("Delete step {number} of this lesson?", number=index + 1)
    room.session.show(question, room, (), words, (msg("Delete"), "clear", delete))


class _Composing(Playing):
    """It gives way once the step is saved."""

    def __init__(self, session: Session, composer: Composer, onward: list[Deed]) -> None:
        super().__init__(session, composer, partial(visit, session), guides=False)
        self._onward = onward

    def _act(self, *actions: Action) -> None:
        super()._act(*actions)
        for deed in self._onward:
            deed()


def compose(room: Room, script: Manuscript, old: Step | None) -> None:
    """A new step goes on to its words, and so does one whose words were written for another goal."""
    session, onward = room.session, list[Deed]()

    def keep(step: Step) -> None:
        name, has_set_aside = (script.add(step), False) if old is None else script.change(old.id, step)
        onward.append(partial(leave, name, has_set_aside))

    def leave(name: str, has_set_aside: bool) -> None:
        session.back(1 if old is None else 2)
        session.show(step_page, room, script, name)
        aside = [msg("What no longer fits it is kept in the file, as a comment.")] if has_set_aside else []
        session.tell(msg("The step is saved."), *aside)
        step = script.lesson.steps[script.index(name) or 0]
        if old is None or (old.say is not None and goal_name(old) != goal_name(step)):
            _ask(session, script, step, "say")

    title = msg("New step") if old is None else msg("Position and goal")
    _Composing(session, Composer(title, old, objection, keep), onward).start()


class _Trial(LessonRun):
    """Its pages between the steps lead back to the editor, and not to the path."""

    def act(self, action: Action) -> View:
        view = super().act(action)
        if view.summary is None:
            return view
        exits = (it if it.to is not None else it._replace(label=msg("Back"), icon="back") for it in view.summary.exits)
        return view._replace(summary=view.summary._replace(exits=tuple(exits)))


def try_lesson(session: Session, script: Manuscript, only: Step | None = None) -> None:
    lesson = (
        script.lesson if only is None else Lesson(script.lesson.id, script.lesson.title, (replace(only, part=None),))
    )
    try_out(session, partial(_Trial, lesson, vet=_vet))


def _vet(step: Step) -> Feedback | None:
    fault = objection(step)
    return fault and Feedback(Tone.MISS, _FAULTY, (fault,))
