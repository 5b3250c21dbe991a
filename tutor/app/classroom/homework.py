"""What a teacher has only in a browser: links to send."""

from collections.abc import Iterator
from functools import partial

from tutor.app.frames import Copy
from tutor.app.pages import Button, Group
from tutor.app.session import Session, Showing, sheet
from tutor.practice.standing import TOPICS
from tutor.text import Words, msg, pmsg

_HOMEWORK = msg("Homework")


def browser_groups(session: Session) -> Iterator[Group]:
    if session.address is not None:
        choose = partial(session.show, homework, session, session.address)
        note = msg("A link opens a lesson or its practice on any phone or computer.")
        yield session.group(_HOMEWORK, session.button("homework", msg("Get a link"), "globe", choose), notes=[note])


def homework(session: Session, address: str) -> Showing:
    def button(name: str, label: Words, icon: str, title: Words, end: str) -> Button:
        link = f"{address}#{end}&lang={session.language.code}"
        return session.button(name, label, icon, partial(session.show, homework_link, session, title, link))

    groups = []
    for it in session.library.course.built_in.lessons.values():
        buttons = [button(f"lesson-{it.id}", msg("Lesson"), "book", it.title, f"lesson={it.id}")]
        if it.id in TOPICS:
            label = pmsg("tab", "Practise")
            buttons.append(button(f"practice-{it.id}", label, "target", it.title, f"practice={it.id}"))
        groups.append(session.group(it.title, *buttons))
    exam = msg("Exam")
    return sheet(_HOMEWORK, (*groups, session.group(exam, button("exam", exam, "exam", exam, "exam"))))


def homework_link(session: Session, title: Words, link: str) -> Showing:
    cue = Copy(link, session.say(msg("The link is copied. Paste it into a message.")))
    copy = session.button("copy", msg("Copy the link"), "paste", lambda: session.cues.append(cue), "primary")
    back = msg("To see what a pupil has done, ask them to save their progress in a file, in Settings, and send it.")
    return sheet(_HOMEWORK, [session.group(title, copy, notes=[link, back])])._replace(obvious=copy.id)
