import gettext
import io

import pytest
from babel.messages.pofile import read_po

from tutor.language.catalog import Catalog
from tutor.language.compiling import compiled
from tutor.languages import LOCALES as CODES
from tutor.resources import LOCALES


@pytest.mark.parametrize("code", CODES)
def test_every_message_reads_as_the_standard_library_reads_it(code):
    for path in (LOCALES / code / "LC_MESSAGES" / f"{it}.po" for it in ("tutor", "lesson-castling")):
        ours, theirs = Catalog(compiled(path)), gettext.GNUTranslations(io.BytesIO(compiled(path)))
        with path.open("rb") as file:
            messages = [it for it in read_po(file) if it.id]
        assert len(messages) > 10
        for it in messages:
            if it.pluralizable:
                assert [ours.counted(*it.id, n) for n in range(4)] == [theirs.ngettext(*it.id, n) for n in range(4)]
            else:
                expected = theirs.pgettext(it.context, it.id) if it.context else theirs.gettext(it.id)
                assert ours.one(it.id, it.context) == expected


@pytest.mark.parametrize("data", [None, compiled(LOCALES / "es/LC_MESSAGES/tutor.po")])
def test_a_message_that_is_missing_comes_back_as_it_was(data):
    catalog = Catalog(data)
    assert (catalog.one("Unheard of"), catalog.one("Back", "nowhere")) == ("Unheard of", "Back")
    assert [catalog.one(part) for part in ("ack", "Bac", "Atrás")] == ["ack", "Bac", "Atrás"]
    assert [catalog.counted("A cat", "{n} cats", n) for n in range(3)] == ["{n} cats", "A cat", "{n} cats"]


def test_a_language_with_three_forms_gets_the_rule_of_its_catalog(tmp_path):
    (source := tmp_path / "tutor.po").write_text(
        'msgid ""\nmsgstr "Plural-Forms: nplurals=3; plural=(n == 1 ? 0 : n < 5 ? 1 : 2);\\n"\n\n'
        'msgid "A cat"\nmsgid_plural "{n} cats"\nmsgstr[0] "kot"\nmsgstr[1] "koty"\nmsgstr[2] "kotow"\n'
    )
    catalog = Catalog(compiled(source))
    assert [catalog.counted("A cat", "{n} cats", n) for n in (1, 2, 5)] == ["kot", "koty", "kotow"]
