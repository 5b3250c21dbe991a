"""Surnames, next year's classes, and which names are one class."""

import pytest

from tutor.language.language import Language
from tutor.records.naming import filed, filing_order, next_year
from tutor.records.pupils import Pupil, class_key, groups


def file(name, locale):
    return filed(Pupil("", name, "", 0), Language(locale))


@pytest.mark.parametrize(
    ("locale", "name", "expected"),
    [
        ("pt", "Ana Maria Costa da Silva", "Silva, Ana Maria Costa da"),
        ("pt", "Rui Espírito Santo", "Santo, Rui Espírito"),
        ("pt", "Inês", "Inês"),
        ("pt", "Sá, Inês", "Sá, Inês"),
        ("pt", "Ana Filho", "Filho, Ana"),
        ("pt_BR", "João dos Santos Júnior", "Santos Júnior, João dos"),
        ("es", "Lucía García López", "García López, Lucía"),
        ("es", "José Luis Martín Pérez", "Martín Pérez, José Luis"),
        ("es", "Juan Carlos Pérez", "Pérez, Juan Carlos"),
        ("es", "María del Carmen Ruiz", "Ruiz, María del Carmen"),
        ("es", "Ana de la Fuente y Ruiz", "Fuente y Ruiz, Ana de la"),
        ("es", "Eva San Martín Gil", "San Martín Gil, Eva"),
        ("es", "Hugo Peña", "Peña, Hugo"),
    ],
)
def test_a_pupil_is_filed_as_the_schools_of_that_language_do(locale, name, expected):
    assert file(name, locale).name == expected


def test_the_order_ignores_accents_but_not_the_tilde_of_n():
    names = ["Eva Ábalos", "Zoe Gil", "Ana Gil Paz", "Ana Gila", "Ana Penya", "Ana Peña", "Ana Pérez", ""]
    shuffled = names[::-1]
    assert sorted(shuffled, key=lambda it: filing_order(file(it, "es"))) == names


@pytest.mark.parametrize(
    ("locale", "now", "then"),
    [
        ("pt", "5.º A", "6.º A"),
        ("pt", "9.º 1", "10.º 1"),
        ("pt", "2026/27 3B", "2027/28 4B"),
        ("pt", "5A 2026-2027", "6A 2027-2028"),
        ("pt", "Segundo ano 2", "Terceiro ano 2"),
        ("pt", "Golfinhos", "Golfinhos"),
        ("pt_BR", "Turma 501", "Turma 601"),
        ("es", "SEGUNDO B", "TERCERO B"),
        ("es", "2do grado", "3ro grado"),
        ("es", "3er grado", "4to grado"),
    ],
)
def test_next_years_name_is_suggested(locale, now, then):
    assert next_year(now, Language(locale)) == then


def test_a_class_is_one_however_it_is_typed_and_never_another():
    assert len({class_key(it) for it in ("5.º A", "5a", "5° A", "5-Á", "5 ª A")}) == 1
    apart = ["", "-", "★", "♞", "1.1", "11", "5и", "5й", "か", "が", "कि", "की", "5A", "5A+"]
    assert len(set(map(class_key, apart))) == len(apart)
    assert groups(Pupil("", "", it, 0) for it in ("10.º A", "9.º B", "9A")) == ["9A", "9.º B", "10.º A"]
