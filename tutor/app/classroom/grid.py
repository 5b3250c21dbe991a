"""The grid of who needs what."""

from functools import partial

from tutor.app.classroom.pupil_page import open_pupil
from tutor.app.classroom.room import Room
from tutor.app.pages import Grid, GridRow
from tutor.app.session import Showing
from tutor.app.who import pupil_card
from tutor.records.report import Grasp, Row
from tutor.text import msg

NEEDS = msg("Who needs what")


def grid(room: Room) -> Showing:
    session, rules = room.session, room.report.rules

    def line(row: Row) -> GridRow:
        masteries = (row.standings[it.id].mastery if it.id in row.standings else 0 for it in rules)
        cells = tuple(
            (row.grasp(it.id).name.lower(), round(10 * share)) for it, share in zip(rules, masteries, strict=True)
        )
        return GridRow(pupil_card(session, row.pupil, partial(open_pupil, room)), cells, row.exam and row.exam.passed)

    page = Grid(
        {it.name.lower(): session.say(it.value) for it in Grasp},
        session.say(msg("A number says how many of the last 10 tries were right at once.")),
        tuple(session.language.plain(it.title) for it in rules),
        session.say(msg("Exam")),
        tuple(map(line, room.report.rows)),
    )
    return Showing(page, NEEDS, (NEEDS, room.advice))
