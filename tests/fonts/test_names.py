"""A name is never taken for markup, and is sorted, found and filed by its own letters."""

import csv
from contextlib import closing
from datetime import date

import pygame
import pytest

from tests.app.headless import Headless
from tests.window.driver import Driver
from tutor.app.saving import numbered
from tutor.language.language import Language
from tutor.language.speech import spoken
from tutor.paper.diploma import diploma
from tutor.paper.document import Document
from tutor.records import pupils
from tutor.records.store import Store
from tutor.text import BOLD, Listed, Prose, Verbatim, alphabetical, msg
from tutor.window.drawing.typeset import layout

SIGNS = "*Rui** __a__ --b-- [x](y) {nb} {0} %s <b>*"
NAMES = ["**Ana** Sá", SIGNS]


def enrol(folder, *names):
    with closing(Store(folder)) as store:
        ids = [pupils.add(store, name, 1, "**5A**") for name in names]
        return ids, pupils.pupils(store)


@pytest.mark.parametrize("name", NAMES)
def test_only_an_author_or_a_translator_makes_words_bold(name, monkeypatch):
    language = Language("en")
    assert language.plain(Listed((Verbatim(name), Prose("**a**")))) == f"{name} · a"
    for given in (name, Verbatim(name)):
        said = language.say(msg("Delete **{name}**, with all their progress?", name=given))
        assert said == f"Delete {BOLD}{name}{BOLD}, with all their progress?"
    [line] = layout(said, 20).lines
    assert [run.text.strip() for run in line if run.bold] == [name]
    printed, draw = [], Document.text
    monkeypatch.setattr(Document, "text", lambda *given: (printed.append(given[-1]), draw(*given)))
    diploma(name, date(2026, 3, 1), language)
    assert name in " ".join(printed)


def test_the_window_shows_names_and_classes_as_written_and_jumps_to_their_letter(tmp_path):
    (ana, _, duc), _ = enrol(tmp_path, *NAMES, "Đức")
    with closing(Driver(tmp_path, size=(1280, 720))) as window:
        assert "**Ana** Sá" in window.text
        for letter, who in (("a", ana), ("d", duc)):
            window.send(pygame.event.Event(pygame.TEXTINPUT, text=letter))
            assert window.canvas.attention.focused == f"pupil-{who}"


def test_the_teacher_is_asked_about_the_name_as_written(tmp_path):
    (_, who), _ = enrol(tmp_path, *NAMES)
    with closing(Headless(tmp_path)) as app:
        app.teach().send("pupils", f"pupil-{who}")
        assert "**5A**" in repr(app.page)
        app.send("delete")
        assert f"{BOLD}{SIGNS}{BOLD}" in app.page.groups[0].title


def test_the_terminal_the_commands_and_the_spreadsheet_keep_every_sign(tutor, data_dir, tmp_path):
    enrol(data_dir, *NAMES)
    assert all(name in tutor("--text").out for name in NAMES)
    rows = csv.reader(tutor("class", "report", "--csv").out.splitlines()[1:], delimiter=";")
    assert [row[:2] for row in rows] == [[name, "**5A**"] for name in NAMES]
    assert "**{x}%s**.csv" in tutor("class", "add", tmp_path / "**{x}%s**.csv").err


def test_the_voice_is_given_a_name_whole():
    assert spoken("Olá, **Ana** Sá e प्रिया शर्मा!", "pt") == "Olá, Ana Sá e प्रिया शर्मा!"


def test_the_voice_reads_a_chess_sign_as_its_piece():
    assert spoken("A **♖ torre** ataca o ♚. Joga ♘f3 ou ♙e4.", "pt") == spoken(
        "A torre ataca o rei. Joga Cf3 ou e4.", "pt"
    )


def test_names_are_in_the_order_of_their_alphabets_and_none_is_another_s_namesake(tmp_path):
    latin = ["Abel", "**Ana** Sá", "Bia", "Đức", "Eva", "Łukasz", "Øyvind", "Zé"]
    names = [*latin, "Євген", "Жанна", "Игорь", "Іван", "Катя", "Яна", "محمد", "李小龙", "王小明"]
    assert sorted(set(names), key=alphabetical) == names
    assert [(it.name, it.number) for it in enrol(tmp_path, *reversed(names))[1]] == [(it, 1) for it in names]


@pytest.mark.parametrize(
    ("name", "stem"), [("王小明", "王小明"), ("प्रिया शर्मा", "प्रिया-शर्मा"), ("**Ana** <b>/Sá", "Ana-b-Sá")]
)
def test_a_file_is_named_in_the_pupil_s_own_letters(name, stem, tmp_path):
    assert next(numbered(tmp_path, name, ".pdf")) == tmp_path / f"{stem}.pdf"
