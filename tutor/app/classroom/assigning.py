"""The lessons that a class is given, and who has done them."""

from functools import partial

from tutor.app.classroom.room import Room, short
from tutor.app.pages import Group
from tutor.app.session import Showing, sheet
from tutor.records.pupils import choose_lessons
from tutor.text import Listed, msg

_TODAY = msg("Today's lessons")


def today_group(room: Room) -> Group:
    session = room.session
    group, button, show = session.group, session.button, session.show
    lessons = session.library.course.lessons
    titles = tuple(lessons[it].title for it in room.store.today() if it in lessons)
    note = Listed(titles) if titles else msg("The lessons that you choose come first on every pupil's map.")
    return group(_TODAY, button("today", msg("Choose lessons"), "map", lambda: show(today, room)), notes=[note])


def today(room: Room) -> Showing:
    session, chosen, groups = room.session, room.store.today(), []
    choose = partial(choose_lessons, room.store)
    for unit in session.library.course.units:
        buttons = []
        for lesson in unit.lessons:
            is_in, title = lesson.id in chosen, short(session.language.plain(lesson.title))
            toggle = partial(choose, [it for it in chosen if it != lesson.id] if is_in else [*chosen, lesson.id])
            buttons.append(
                session.option(f"lesson-{lesson.id}", title, "yes" if is_in else "plus", toggle, chosen=is_in)
            )
        groups.append(session.group(unit.title, *buttons))
    clear = session.button("clear", msg("Choose none"), "clear", partial(choose, ()) if chosen else None)
    note = msg("Your choice stays until you change it, and travels in the class file.")
    how = msg("Type a lesson's number to choose it, or to take it out. The chosen ones have a +.")
    return sheet(_TODAY, (*groups, session.group(_TODAY, clear, notes=[note])))._replace(how=(how,))
