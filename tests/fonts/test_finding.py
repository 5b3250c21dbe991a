"""Which of the system's fonts is taken, and how a line is shared between fonts."""

import subprocess
import sys
from pathlib import Path

import pytest
from fontTools.ttLib import TTCollection, TTFont

from tests.fonts.making import make_font
from tests.support import REPOSITORY
from tutor.fonts.faces import read_face
from tutor.fonts.finder import font_folders, own_face, system_face
from tutor.fonts.spans import arranged, spans


def found(letters, bold=False, to_embed=False):
    face = system_face(letters, bold, to_embed=to_embed)
    return face and face.path.name


def shared(line):
    return [(it.text, it.face and it.face.path.stem[:3]) for it in arranged(spans(line, False))]


def agrees_with_fonttools(path):
    with TTFont(path, fontNumber=0, lazy=True) as font:
        codes = {code for code, glyph in font.getBestCmap().items() if font.getGlyphID(glyph)}
    tried = {near for code in codes for near in (code - 1, code, code + 1) if 32 <= near < 0xFFFF or near > 0xFFFF}
    return {it for it in tried if read_face(path).has(chr(it))} == codes & tried


def test_a_font_has_the_letters_that_fonttools_finds_in_it(install, folder):
    install("scattered.ttf", "дбгвежизк♔")
    install("wide.ttf", "王𠮷")
    assert all(map(agrees_with_fonttools, [own_face(False).path, own_face(True).path, *folder.iterdir()]))


def test_a_favourite_comes_first_and_bold_is_of_the_same_family(install):
    install("Abstract.ttf", "яю")
    install("segoeui.TTF", "я")
    install("segoeuib.ttf", "я", weight=700)
    install("A-Bold.ttf", "юж", weight=700)
    assert [found("я"), found("я", bold=True), found("ю", bold=True)] == ["segoeui.TTF", "segoeuib.ttf", "Abstract.ttf"]
    assert [found("яю"), found("ж"), found("王")] == ["Abstract.ttf", "A-Bold.ttf", None]


def test_a_collection_serves_and_damaged_files_are_passed_over(install, folder):
    install("cut.ttf", "王")
    (folder / "cut.ttf").write_bytes((folder / "cut.ttf").read_bytes()[:-40])
    (folder / "empty.otf").touch()
    (folder / "noise.ttc").write_bytes(b"ttcf" + bytes(range(256)))
    collection = TTCollection()
    collection.fonts = [make_font("王"), make_font("王李")]
    collection.save(folder / "z.ttc")
    assert found("王") == "z.ttc"


@pytest.mark.parametrize("licence", [0x2, 0x100, 0x200])
def test_a_font_that_forbids_it_is_shown_but_not_embedded(install, licence):
    install("a.ttf", "王", licence=licence)
    install("b.ttf", "王", licence=0x8)
    assert (found("王"), found("王", to_embed=True)) == ("a.ttf", "b.ttf")


@pytest.mark.parametrize(
    ("system", "wanted"),
    [("win32", "D:/Win/Fonts"), ("darwin", "/System/Library/Fonts"), ("linux", "/nix/share/fonts")],
)
def test_each_system_has_its_folders(monkeypatch, system, wanted):
    monkeypatch.setenv("WINDIR", "D:/Win")
    monkeypatch.setenv("XDG_DATA_DIRS", "/usr/share:/nix/share")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        folders = font_folders()
    assert Path(wanted) in folders


def test_a_word_keeps_to_one_font_if_any_has_it_all(install):
    install("viet.ttf", "Nguyễn")
    install("han.ttf", "王小")
    install("signs.ttf", "♔")
    assert shared("Nguye\u0302\u0303n Mai") == [("Nguyễn", "vie"), (" Mai", "Atk")]
    assert shared("Li王小明") == [("Li", "Atk"), ("王小", "han"), ("明", None)]
    assert shared("(♔\ufe0e\u200b)") == [("(", "Atk"), ("♔", "sig"), (")", "Atk")]


def test_only_the_words_of_one_name_run_from_the_right(install):
    install("arabic.ttf", "محدعليفاطة")
    words = [text for text, _ in shared("1. محمد علي (2) · 5A, فاطمة")]
    assert words == ["1. ", "علي", " ", "محمد", " (2) · 5A, ", "فاطمة"]


def test_latin_text_in_the_window_loads_nothing_of_this():
    code = """import sys, pygame; pygame.font.init()
from tutor.window.drawing.typeset import layout, rendered
layout(text := "¿Conceição? «Núñez» \\u2013 “1.º” · ½…", 20), rendered(text, 20, True, "black")
sys.exit("tutor.fonts" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", code], cwd=REPOSITORY, capture_output=True).returncode == 0


@pytest.mark.fonts
@pytest.mark.parametrize("letters", ["Олена", "王小明", "محمد", "Nguyễn", "שרה", "प्रिया", "সৌম্য", "김민준", "♔♞"])
def test_real_fonts_are_found_and_read_rightly(letters):
    assert agrees_with_fonttools(system_face(letters, True, to_embed=True).path)
