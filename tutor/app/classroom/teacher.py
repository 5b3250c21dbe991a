"""The teacher's first screen, the grid of who needs what, and the choice of the day's lessons."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from pathlib import Path

from tutor.app.classroom.enrolling import lists, paste_list, profile, take_file
from tutor.app.classroom.files import merging, save_class
from tutor.app.classroom.homework import browser_groups
from tutor.app.classroom.printing import Order, printing
from tutor.app.classroom.pupil_page import choosing, pupil_page
from tutor.app.classroom.room import Room, short
from tutor.app.pages import Grid, GridRow, Group
from tutor.app.saving import save, write_document
from tutor.app.session import Showing, sheet
from tutor.app.who import class_buttons, pupil_card
from tutor.records.pupils import Pupil, choose_lessons
from tutor.records.report import WRONG_IDEAS, Grasp, Row
from tutor.text import Listed, msg, nmsg, pmsg

TITLE = msg("For teachers")
_NEEDS, _TODAY = msg("Who needs what"), msg("Today's lessons")


def teacher(room: Room) -> Showing:
    return sheet(TITLE, _groups(room))._replace(on_paste=partial(paste_list, room), on_file=partial(take_file, room))


def _groups(room: Room) -> Iterator[Group]:
    session, rows = room.session, room.report.rows
    group, button, show = session.group, session.button, session.show
    if classes := class_buttons(session, room.groups, room.group, room.choose):
        yield group(pmsg("of pupils", "Class"), *classes)
    buttons = [
        button("add", msg("Add a pupil"), "plus", lambda: show(profile, room)),
        button("list", msg("Add a list"), "paste", lambda: show(lists, room)),
    ]
    if rows:
        label = nmsg("See the pupil", "See the {n} pupils", len(rows))
        buttons.append(
            button("pupils", label, "people", lambda: show(choosing, room, msg("Pupils"), partial(_open, room)))
        )
    alone = msg("With two pupils or more, the tutor starts by asking who is there.")
    yield group(msg("Pupils"), *buttons, notes=[alone] if len(room.everyone.rows) < 2 else [])
    if rows:
        yield group(
            _NEEDS,
            button("grid", msg("See the grid"), "board", lambda: show(grid, room), "primary"),
            button("csv", msg("Save as a spreadsheet"), "save", lambda: save(session, partial(_write_csv, room))),
            notes=[room.advice],
        )
    if ideas := room.report.shared_ideas():
        yield group(WRONG_IDEAS, notes=ideas)
    if room.mistakes:
        yield group(msg("Commonest mistakes"), notes=room.mistakes)
    lessons = session.library.course.lessons
    titles = tuple(lessons[it].title for it in room.store.today() if it in lessons)
    note = Listed(titles) if titles else msg("The lessons that you choose come first on every pupil's map.")
    yield group(_TODAY, button("today", msg("Choose lessons"), "map", lambda: show(today, room)), notes=[note])
    if session.site is None:
        others = msg("Other computers")
        how = msg("After class, save to the same USB stick on each computer. Before the next, merge from it.")
    else:
        others = msg("Other devices")
        how = msg("Save the class on each device, and merge the files here or in the tutor on a computer.")
        yield from browser_groups(session)
    yield group(
        others,
        button("export", msg("Save the class"), "save", lambda: save(session, partial(save_class, room))),
        button("merge", msg("Merge class files"), "swap", lambda: show(merging, room)),
        notes=[how],
    )
    label = msg("Worksheets, rules and diplomas")
    yield group(msg("Print"), button("print", label, "print", lambda: show(printing, room, Order(room))))


def _open(room: Room, pupil: Pupil) -> None:
    room.session.show(pupil_page, room, pupil.id)


def _write_csv(room: Room, folder: Path) -> Path:
    language = room.session.language
    stem = f"{language.plain(pmsg('file name', 'class'))} {room.group or ''} {date.today()}"
    return write_document(room.session, folder, stem, ".csv", room.report.as_csv(language))


def grid(room: Room) -> Showing:
    session, rules = room.session, room.report.rules

    def line(row: Row) -> GridRow:
        masteries = (row.standings[it.id].mastery if it.id in row.standings else 0 for it in rules)
        cells = tuple(
            (row.grasp(it.id).name.lower(), round(10 * share)) for it, share in zip(rules, masteries, strict=True)
        )
        return GridRow(pupil_card(session, row.pupil, partial(_open, room)), cells, row.exam and row.exam.passed)

    page = Grid(
        {it.name.lower(): session.say(it.value) for it in Grasp},
        session.say(msg("A number says how many of the last 10 tries were right at once.")),
        tuple(session.language.plain(it.title) for it in rules),
        session.say(msg("Exam")),
        tuple(map(line, room.report.rows)),
    )
    return Showing(page, _NEEDS, (_NEEDS, room.advice))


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
