"""What reaches the window and the paper."""

import re
import zlib
from datetime import date

import pygame
import pytest
from fontTools.ttLib import TTCollection

from tests.fonts.making import glyph_name, make_font
from tutor.language.language import Language
from tutor.paper.diploma import diploma
from tutor.paper.document import Document
from tutor.paper.letters import misprints, printable
from tutor.window.drawing.typeset import font, headroom, layout, rendered

BEH, DAL, FATHA = "\u0628", "\u062f", "\u064e"
JOINING = f"languagesystem arab dflt; feature init {{ sub {glyph_name(BEH)} by joined; }} init;"
REAL = ["Олена Коваль", "王小明", "李小龙", "محمد علي", "Nguyễn Thị Mai", "प्रिया शर्मा", "♔♕♖♗♘♙"]


def bars(text):
    """The box of each patch of ink, from the left."""
    patches = pygame.mask.from_surface(rendered(text, 40, False, "black")).get_bounding_rects()
    return sorted((it.move(0, -headroom(text, 40)) for it in patches), key=lambda it: it.x)


def heights(text):
    return [round(it.height / 14) for it in bars(text)]


def page_of(text):
    pdf = Document("", Language("pt"))
    pdf.add_page()
    pdf.put(pdf.block(text, 100, 20), 20, 20)
    return pdf, zlib.decompress(re.search(rb"stream\n(.*?)\nendstream", pdf.finished(), re.DOTALL)[1])


def test_the_window_draws_another_font_on_the_same_baseline_and_measures_it(install):
    install("han.ttf", "王小", tall="王")
    assert heights("王小王") == [2, 1, 2]
    assert {it.bottom for it in bars("L王")} == {font(40, False).get_ascent()}
    assert layout("王小王", 40).width == 60
    assert [line[0].text for line in layout("王小王", 40, 45).lines] == ["王小", "王"]


def test_the_window_joins_arabic_from_the_right(install):
    install("arabic.ttf", BEH + DAL, features=JOINING)
    assert (heights(BEH + DAL), heights(DAL + BEH)) == ([1, 2], [1, 1])
    assert heights(f"{BEH}{DAL} {DAL}") == [1, 1, 2]


def test_with_no_font_the_window_drops_an_accent_or_draws_a_box(install, folder):
    install("gone.ttf", "я")
    assert printable("я") == "я"
    (folder / "gone.ttf").unlink()
    assert bars("Thị") == bars("Thi\u200b")
    assert bars("я") == bars("王") != []
    assert bars("\u200b\udc80") == []


def test_a_line_never_starts_with_a_vowel_sign(install):
    install("devanagari.ttf", "का")
    assert [line[0].text for line in layout("काका", 40, 25).lines] == ["का", "का"]


def test_paper_embeds_a_font_of_a_collection_and_warns_only_of_what_none_has(folder):
    collection = TTCollection()
    collection.fonts = [make_font("王小明")]
    collection.save(folder / "han.ttc")
    assert b"+Bars" in diploma("王小明", date(2026, 3, 1), Language("pt"))
    assert b"+Bars" not in diploma("Ana", date(2026, 3, 1), Language("pt"))
    [warning] = misprints(["王小明", "李小龙"])
    assert "“_小_”" in Language("en").plain(warning)


def test_paper_joins_arabic_from_the_right_across_a_vowel_sign(install):
    pytest.importorskip("uharfbuzz")
    install("arabic.ttf", BEH + DAL + FATHA, features=JOINING)
    pdf, page = page_of(BEH + FATHA + DAL)
    names = {code: glyph.glyph_name for glyph, code in pdf.fonts["arabic.ttf"].subset.items() if glyph}
    placed = sorted((float(x), names[int(code, 16)]) for x, code in re.findall(rb"BT (\S+) \S+ Td <(\w+)>", page))
    assert [name for _, name in placed if name != glyph_name(FATHA)] == [glyph_name(DAL), "joined"]


def test_without_a_shaper_arabic_is_left_to_be_written_by_hand(install, monkeypatch):
    install("both.ttf", f"{BEH}{DAL}я")
    monkeypatch.setattr("tutor.paper.letters._can_shape", lambda: False)
    assert printable(f"я {BEH}{DAL}") == "я __"
    assert len(misprints([BEH + DAL, "я"])) == 1


@pytest.mark.fonts
def test_real_fonts_show_and_print_every_name():
    assert misprints(REAL) == []
    assert len({pygame.image.tobytes(rendered(it, 20, False, "black"), "RGBA") for it in "王李Оمễक♔♕\u0378"}) == 9
    pdf, _ = page_of(" ".join(REAL))
    assert len(pdf.fonts) >= 4
    assert [letter for it in pdf.fonts.values() for letter in it.missing_glyphs] == []
    # Three letters that make one sign are no wider than two.
    assert layout("क्ष", 40).width < layout("कष", 40).width
    assert pdf.measure("क्ष", False) < pdf.measure("कष", False)
