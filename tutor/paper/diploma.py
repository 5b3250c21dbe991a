"""The diploma for passing the exam, and the certificate for finishing a unit."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import chess
from babel.dates import format_date

from tutor.course.outline import Course
from tutor.headway import counted
from tutor.language.labels import PRODUCT
from tutor.language.language import Language
from tutor.paper.diagram import draw_piece, draw_star
from tutor.paper.document import Document
from tutor.paper.sizes import A4
from tutor.text import Listed, Text, Words, msg, pmsg

_GREEN, _PALE, _GOLD = (23, 112, 107), (190, 212, 208), (245, 184, 46)
_CELL = 4.5
_TEXT = 220
_HEIGHT = 210
"""The places are given for A4, and moved down by half of what the page has more."""


class _Award(NamedTuple):
    title: Text
    lead: Text
    reason: Text
    stars: int
    pieces: str
    detail: Words | None = None


def diploma(name: str, day: date, language: Language, paper: str = A4) -> bytes:
    """A PDF of one page. `tutor.paper.letters.misprints` tells if the name cannot be printed as it is written."""
    title = pmsg("diploma", "Diploma")
    pdf = Document(language.plain(title), language, paper, "L")
    reason = msg("for passing the exam and knowing the rules of chess.")
    _page(pdf, name, day, _Award(title, msg("This diploma is awarded to"), reason, 3, "RnBqKbNr"))
    return pdf.finished()


def certificates(
    earned: Sequence[tuple[str, int]], course: Course, day: date, language: Language, paper: str = A4
) -> bytes:
    """A page for each name and number of a unit, from 1. An empty name leaves lines to write on."""
    title, units = pmsg("diploma", "Certificate"), course.built_in.units
    pdf = Document(language.plain(title), language, paper, "L")
    for name, number in counted(earned, msg("Drawing the pages…")):
        unit, lead = units[number - 1], msg("This certificate is awarded to")
        reason = msg(
            "for completing unit {number} of {count} of the chess course: **{unit}**.",
            number=number,
            count=len(units),
            unit=unit.title,
        )
        lessons = Listed(tuple(it.title for it in unit.lessons))
        _page(pdf, name, day if name else None, _Award(title, lead, reason, 1, "PnBrQk", lessons))
    return pdf.finished()


def _page(pdf: Document, name: str, day: date | None, award: _Award) -> None:
    language, say = pdf.language, pdf.language.say
    pdf.add_page()
    down = (pdf.h - _HEIGHT) / 2
    middle = pdf.w / 2
    left = middle - _TEXT / 2
    _border(pdf)
    for offset, radius in ((0, 7.5), (-17, 5), (17, 5))[: award.stars]:
        draw_star(pdf, complex(middle + offset, down + 42 - radius * 0.6), radius, _GOLD)
    with pdf.local_context(text_color=_GREEN):
        pdf.put(pdf.block(say(award.title), _TEXT, 50, bold=True), left, down + 47, align=0.5)
        pdf.put(pdf.block(say(PRODUCT), _TEXT, 11, bold=True), left, down + 179, align=0.5)
    pdf.put(pdf.block(say(award.lead), _TEXT, 16), left, down + 74, align=0.5)
    written = pdf.block(name, _TEXT, 36, height=23, bold=True)
    pdf.put(written, left, down + 107 - written.height, align=0.5)
    pdf.rule(left, down + 108.5, _TEXT, 0.3)
    y = pdf.put(pdf.block(say(award.reason), _TEXT, 16), left, down + 113, align=0.5)
    if award.detail is not None:
        y = pdf.put(pdf.block(say(award.detail), _TEXT, 11), left, y + 2, align=0.5)
    for index, symbol in enumerate(award.pieces):
        draw_piece(pdf, chess.Piece.from_symbol(symbol), middle + (index - len(award.pieces) / 2) * 18, y + 8, 18)
    if day is not None:
        pdf.put(pdf.block(format_date(day, "long", locale=language.code), 80, 14), left + 10, down + 163.5, align=0.5)
    for label, x in ((pmsg("worksheet", "Date"), left + 10), (pmsg("diploma", "Signature"), left + _TEXT - 90)):
        pdf.rule(x, down + 170.5, 80)
        pdf.put(pdf.block(say(label), 80, 10), x, down + 171.5, align=0.5)


def _border(pdf: Document) -> None:
    """Two rows of a chessboard, all the way round. With an odd number of squares each way, the corners are alike."""
    across, down = (int((side - 20) / _CELL - 1) // 2 * 2 + 1 for side in (pdf.w, pdf.h))
    x, y = (pdf.w - across * _CELL) / 2, (pdf.h - down * _CELL) / 2
    with pdf.local_context(fill_color=_PALE, draw_color=_GREEN, line_width=0.6):
        for column in range(across):
            for row in range(column % 2, down, 2):
                if min(column, row, across - 1 - column, down - 1 - row) < 2:
                    pdf.rect(x + column * _CELL, y + row * _CELL, _CELL, _CELL, "F")
        for inset in (0, 2 * _CELL):
            pdf.rect(x + inset, y + inset, across * _CELL - 2 * inset, down * _CELL - 2 * inset)
