"""The diploma for passing the exam."""

from datetime import date

import chess
from babel.dates import format_date

from tutor.language.labels import PRODUCT
from tutor.language.language import Language
from tutor.paper.diagram import draw_piece, draw_star
from tutor.paper.document import Document
from tutor.text import msg, pmsg

_GREEN, _PALE, _GOLD = (23, 112, 107), (190, 212, 208), (245, 184, 46)
_CELL = 4.5
_ACROSS, _DOWN = 61, 41
_TEXT = 220
_PIECES = "RnBqKbNr"


def diploma(name: str, day: date, language: Language) -> bytes:
    """A PDF of one page. `tutor.paper.letters.misprints` tells if the name cannot be printed as it is written."""
    say = language.plain
    title = say(pmsg("diploma", "Diploma"))
    pdf = Document(title, language, "L")
    pdf.add_page()
    middle = pdf.w / 2
    left = middle - _TEXT / 2
    _border(pdf)
    for offset, radius in ((-17, 5), (0, 7.5), (17, 5)):
        draw_star(pdf, complex(middle + offset, 42 - radius * 0.6), radius, _GOLD)
    with pdf.local_context(text_color=_GREEN):
        pdf.put(pdf.block(title, _TEXT, 50, bold=True), left, 47, align=0.5)
    pdf.put(pdf.block(say(msg("This diploma is awarded to")), _TEXT, 16), left, 74, align=0.5)
    written = pdf.block(name, _TEXT, 36, height=23, bold=True)
    pdf.put(written, left, 107 - written.height, align=0.5)
    pdf.rule(left, 108.5, _TEXT, 0.3)
    reason = msg("for passing the exam and knowing the rules of chess.")
    pdf.put(pdf.block(say(reason), _TEXT, 16), left, 113, align=0.5)
    for index, symbol in enumerate(_PIECES):
        draw_piece(pdf, chess.Piece.from_symbol(symbol), middle + (index - 4) * 18, 128, 18)
    when = format_date(day, "long", locale=language.code)
    pdf.put(pdf.block(when, 80, 14), left + 10, 163.5, align=0.5)
    for label, x in ((pmsg("worksheet", "Date"), left + 10), (pmsg("diploma", "Signature"), left + _TEXT - 90)):
        pdf.rule(x, 170.5, 80)
        pdf.put(pdf.block(say(label), 80, 10), x, 171.5, align=0.5)
    with pdf.local_context(text_color=_GREEN):
        pdf.put(pdf.block(say(PRODUCT), _TEXT, 11, bold=True), left, 179, align=0.5)
    return pdf.finished()


def _border(pdf: Document) -> None:
    """Two rows of a chessboard, all the way round."""
    x, y = (pdf.w - _ACROSS * _CELL) / 2, (pdf.h - _DOWN * _CELL) / 2
    with pdf.local_context(fill_color=_PALE, draw_color=_GREEN, line_width=0.6):
        for column in range(_ACROSS):
            for row in range(column % 2, _DOWN, 2):
                if min(column, row, _ACROSS - 1 - column, _DOWN - 1 - row) < 2:
                    pdf.rect(x + column * _CELL, y + row * _CELL, _CELL, _CELL, "F")
        for inset in (0, 2 * _CELL):
            pdf.rect(x + inset, y + inset, _ACROSS * _CELL - 2 * inset, _DOWN * _CELL - 2 * inset)
