"""Every catalog against the source and the lessons."""

import re
import subprocess
from string import Formatter

import chess
import pygame
import pytest

from tests.language.catalogs import DOMAINS, catalog, entries, every_domain, every_locale, forms, template
from tests.support import DATA
from tutor.language.grammar import PIECE_FORMS, SIDE_FORMS, capitalized
from tutor.language.language import DOMAIN, Language
from tutor.language.locales import full_name
from tutor.languages import LOCALES
from tutor.resources import LOCALES as FOLDER
from tutor.text import Noun, Prose, Side, Text, msg, squares
from tutor.window.drawing.typeset import font


def pairs(locale, *which):
    """Each English text with its translation; a plural gives two."""
    for domain in which or DOMAINS:
        for message in entries(catalog(locale, domain)).values():
            yield from zip(forms(message.id), forms(message.string), strict=True)


def fields(text):
    return {tuple(name.partition(".")[::2]) for _, name, _, _ in Formatter().parse(text) if name is not None}


@every_locale
@every_domain
def test_no_entry_is_missing_fuzzy_or_stale(locale, domain):
    """To mend this, run ``python -m tutor.authoring.catalogs`` and translate what it lists."""
    found = entries(catalog(locale, domain))
    assert found.keys() == entries(template(domain)).keys()
    assert [key for key, message in found.items() if message.fuzzy or not all(forms(message.string))] == []


@every_locale
def test_no_catalog_outlives_its_lesson(locale):
    assert {path.stem for path in (FOLDER / locale / "LC_MESSAGES").glob("*.po")} == set(DOMAINS)


@every_locale
def test_placeholders_match_the_english_and_name_forms_that_exist(locale):
    for source, translation in pairs(locale, DOMAIN):
        theirs, ours = fields(source), fields(translation)
        assert {root for root, _ in ours} == {root for root, _ in theirs}, translation
        assert {it for it in ours if it[1] in ("", "square")} == {it for it in theirs if it[1] in ("", "square")}, (
            translation
        )
        for root, form in ours:
            assert form.lower() in {"", "square", *(SIDE_FORMS if root == "side" else PIECE_FORMS)}, translation
        assert sorted(re.findall(r"%(?:\(\w+\))?[sr]", translation)) == sorted(re.findall(r"%(?:\(\w+\))?[sr]", source))


@every_locale
def test_bold_is_balanced(locale):
    assert [text for _, text in pairs(locale) if text.count("**") % 2 or "***" in text] == []


@every_locale
def test_every_message_renders_for_every_piece(locale):
    language = Language(locale)
    for message in entries(template(DOMAIN)).values():
        singular, *plural = forms(message.id)
        roots = {root: bool(form) for text in (singular, *plural) for root, form in sorted(fields(text))}
        for number, piece_type in enumerate(chess.PIECE_TYPES):
            noun = Noun(chess.Piece(piece_type, number % 2 == 0), chess.E4)
            args = {"n": number} | {
                root: number if not has_forms else Side(noun.piece.color) if root == "side" else noun
                for root, has_forms in roots.items()
            }
            text = Text(singular, tuple(args.items()), *plural, context=message.context)
            assert language.template(text) in forms(catalog(locale, DOMAIN).get(singular, message.context).string)
            assert not re.search(r"[{}]|\bthe\b", language.say(text)), singular


@every_locale
def test_lessons_are_shown_from_their_own_catalogs(locale):
    for domain in set(DOMAINS) - {DOMAIN}:
        for source, translation in pairs(locale, domain):
            assert Language(locale).say(Prose(source, domain)) == translation.replace("**", "\x02")
            assert Language(locale).plain(Prose(source)) == source.replace("**", "")


@pytest.mark.parametrize("bold", [False, True])
def test_the_font_has_every_character(bold):
    pygame.font.init()
    texts = [text for locale in LOCALES for pair in pairs(locale) for text in pair] + list(map(full_name, LOCALES))

    def look(character):
        picture = font(20, bold).render(character, True, "black")
        return font(20, bold).metrics(character), pygame.image.tobytes(picture, "RGBA")

    # A missing character is measured and drawn as a box, the same for all. The font has no chess signs.
    characters = sorted(set("".join(texts) + "♖") - {"\n"})
    assert [character for character in characters if look(character) == look("♞")] == ["♖"]


@pytest.mark.parametrize(
    ("code", "sentence"),
    [
        ("pt", "A tua torre, do bispo, pela torre: a1, b1 e c1"),
        ("pt_BR", "Sua torre, do bispo, pela torre: a1, b1 e c1"),
        ("es", "Tu torre, del alfil, por la torre: a1, b1 y c1"),
    ],
)
def test_noun_phrases_agree(code, sentence):
    rook, bishop = (Noun(chess.Piece.from_symbol(symbol)) for symbol in "RB")
    text = msg("{rook.Your}, {bishop.of}, {rook.by}: {squares}", rook=rook, bishop=bishop, squares=squares(0, 1, 2))
    assert Language(code).plain(text) == sentence


@pytest.mark.parametrize(("words", "capital"), [("¡el rey!", "¡El rey!"), ("é O-O", "É O-O"), ("", "")])
def test_a_capital_goes_on_the_first_letter_and_no_other_changes(words, capital):
    assert capitalized(words) == capital


# Placeholders, options, file names, and anything with a digit: squares, moves, FENs.
NOT_PROSE = re.compile(r"\{[^}]*\}|%(\(\w+\))?[sr]|--[\w-]+|\.ya?ml|\S*\d\S*|\bO-O(-O)?\b|\*\*")


@pytest.mark.hunspell
@pytest.mark.parametrize(("locale", "dictionary"), [("pt", "pt_PT"), ("pt_BR", "pt_BR"), ("es", "es_ES")])
def test_spelling(locale, dictionary):
    text = NOT_PROSE.sub(" ", "\n".join(translation for _, translation in pairs(locale)))
    command = ["hunspell", "-l", "-i", "utf-8", "-d", dictionary]
    done = subprocess.run(command, input=f"{text}\nxadrezz\n", capture_output=True, encoding="utf-8", check=True)
    lines = (DATA / f"accepted-words-{locale}.txt").read_text(encoding="utf-8").splitlines()
    accepted = {word for line in lines if not line.startswith("#") for word in line.split()}
    unknown = {word.lower() for word in done.stdout.split() if len(word) > 1}
    assert unknown - accepted == {"xadrezz"}
