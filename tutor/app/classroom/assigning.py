"""The lessons that a class is given, and who has done them."""

from collections.abc import Iterator
from functools import partial

from tutor.app.classroom.classes import CLASS, NO_CLASS, class_choice
from tutor.app.classroom.room import Room, short
from tutor.app.pages import Button, Group
from tutor.app.session import Showing, sheet
from tutor.records.doing import Assignment, assignments, done_by
from tutor.records.pupils import choose_lessons, chosen_for, groups, lessons_for
from tutor.text import Text, msg

_TODAY, _DONE = msg("Today's lessons"), msg("Who has done them")


def today_group(room: Room) -> Group:
    """For the teacher's first page."""
    session, notes = room.session, list(_tallies(room))

    def see() -> None:
        session.show(who_has_done, room, assignments(room.store, room.pupils, session.library.course.lessons))

    return session.group(
        _TODAY,
        session.button("today", msg("Choose lessons"), "map", lambda: session.show(today, room)),
        session.button("done", _DONE, "yes", see if notes and room.pupils else None),
        notes=notes or [msg("The lessons that you choose come first on every pupil's path.")],
    )


def _tallies(room: Room) -> Iterator[str]:
    session, lessons = room.session, room.session.library.course.lessons
    for group in (*groups(room.pupils), ""):
        rows = room.report.of_group(group).rows
        given = lessons_for(room.store, group) if rows or not room.pupils else ()
        for lesson in (lessons[it] for it in given if it in lessons):
            tally = done_by(sum(lesson.id in row.finished for row in rows), len(rows)) if rows else ""
            yield session.say(msg("**{lesson}.**", lesson=_title(room, group, session.say(lesson.title))), tally)


def _title(room: Room, group: str, lesson: str) -> str:
    """It names the class if others are in view."""
    is_alone = all(it.is_in(group) for it in room.pupils)
    return lesson if is_alone else f"{group or room.session.say(NO_CLASS)} · {lesson}"


def today(room: Room) -> Showing:
    session, course = room.session, room.session.library.course
    if room.group is None:
        chosen, for_all = room.lessons(), tuple[str, ...]()
    else:
        chosen, for_all = chosen_for(room.store, room.group), room.store.today()
    titles = {it.id: session.language.plain(it.title) for it in course.lessons.values()}

    def choose(lessons: list[str]) -> None:
        choose_lessons(room.store, lessons, room.group)
        # An only class may have lessons of its own from when there were others.
        if room.group is None and chosen_for(room.store, room.in_view):
            choose_lessons(room.store, (), room.in_view)

    def option(lesson: str) -> Button:
        deed = partial(choose, [it for it in chosen if it != lesson] if lesson in chosen else [*chosen, lesson])
        if lesson in for_all:
            deed = partial(session.tell, msg("That lesson is for all classes. To take it out, choose “All” first."))
        is_in, title = lesson in chosen or lesson in for_all, short(titles[lesson], titles.values())
        return session.option(f"lesson-{lesson}", title, "yes" if is_in else "plus", deed, chosen=is_in)

    found = [session.group(CLASS, *choice, notes=[_whose(room)])] if (choice := class_choice(room)) else []
    found += (session.group(unit.title, *(option(it.id) for it in unit.lessons)) for unit in course.units)
    clear = session.button("clear", msg("Choose none"), "clear", partial(choose, []) if chosen else None)
    note = msg("Your choice stays until you change it, and travels in the class file.")
    how = msg("Type a lesson's number to choose it, or to take it out. The chosen ones have a +.")
    # Each choice is kept at once, but nobody trusts Back to keep it.
    done = session.button("chosen", msg("Done"), "yes", session.back, "primary")
    return sheet(_TODAY, (*found, session.group(_TODAY, clear, notes=[note])))._replace(how=(how,), tools=(done,))


def _whose(room: Room) -> Text:
    if room.group is None:
        return msg("These lessons are for every class, besides those that you choose for each.")
    return msg("You are choosing for **{name}**.", name=room.group)


def who_has_done(room: Room, given: list[Assignment]) -> Showing:
    session = room.session
    titles = (_title(room, it.group, session.say(it.lesson.title)) for it in given)
    return sheet(_DONE, (session.group(title, notes=it.sentences()) for title, it in zip(titles, given, strict=True)))
