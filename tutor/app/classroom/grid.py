"""The grid of who needs what, and the wrong ideas that lead it."""

from functools import partial

from tutor.app.classroom.pupil_page import open_pupil
from tutor.app.classroom.room import Room
from tutor.app.pages import Grid, GridRow
from tutor.app.session import Showing, sheet
from tutor.app.who import pupil_card
from tutor.records.events import HOST
from tutor.records.naming import filed
from tutor.records.report import WRONG_IDEAS, Grasp, Row, held_by
from tutor.text import Listed, msg, pmsg

NEEDS = msg("Who needs what")
_LEADING, _BY_SURNAME = 3, "room/by-surname"
_HEADS = {
    "protection": pmsg("column", "Protecting"),
    "values": pmsg("column", "Piece values"),
    "en-passant": pmsg("column", "En passant"),
    "fifty-moves": pmsg("column", "Fifty moves"),
    "dead-position": pmsg("column", "No mate"),
    "notation": pmsg("column", "Notation"),
    "setup": pmsg("column", "Setting up"),
}
"""For the lessons whose titles are too long to stand over a column."""


def grid(room: Room) -> Showing:
    session, rules, held = room.session, room.report.rules, room.report.held()
    by_surname = room.store.setting(HOST, _BY_SURNAME) is True
    report = room.report.by_surname(session.language) if by_surname else room.report

    def line(row: Row) -> GridRow:
        pupil = filed(row.pupil, session.language) if by_surname else row.pupil
        cells = tuple((row.grasp(it.id).name.lower(), row.percent(it.id) or 0) for it in rules)
        return GridRow(pupil_card(session, pupil, partial(open_pupil, room)), cells, row.exam and row.exam.passed)

    notes = [held_by(idea, len(names)) for idea, names in held[:_LEADING]] or [pmsg("wrong ideas", "None so far.")]
    more = session.button("ideas", msg("Who, and what to say"), "hint", partial(session.show, held_ideas, room))
    lead = session.group(WRONG_IDEAS, *([more] if held else []), notes=notes)
    orders = (
        session.option(name, label, None, partial(room.store.set, HOST, _BY_SURNAME, it), chosen=it == by_surname)
        for name, label, it in (("by-name", msg("By name"), False), ("by-surname", msg("By surname"), True))
    )
    page = Grid(
        lead,
        tuple(orders),
        room.in_view,
        {it.name.lower(): session.say(it.value) for it in Grasp},
        session.say(
            msg("Numbers are the % of the last tries, up to 10, that were right at once. Mastery takes 8 right.")
        ),
        tuple(session.language.plain(_HEADS.get(it.id, it.title)) for it in rules),
        session.say(msg("Exam")),
        tuple(map(line, report.rows)),
    )
    return Showing(page, NEEDS, (NEEDS, WRONG_IDEAS, *notes, room.advice))


def held_ideas(room: Room) -> Showing:
    session, report = room.session, room.report
    groups = (
        session.group(
            report.lessons[idea.lesson].title,
            notes=[held_by(idea, len(names)), Listed(tuple(names)), msg("**Say:** {words}", words=idea.correction)],
        )
        for idea, names in report.held()
    )
    return sheet(WRONG_IDEAS, groups)
