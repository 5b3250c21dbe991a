"""Spoken forms: as words, as eSpeak NG's phonemes, and as its sound."""

# ruff: noqa: RUF001  (the phonetic alphabet)

import ctypes
import re
from array import array
from functools import cache
from itertools import cycle
from string import Formatter

import chess
import pytest

from tests.language.catalogs import DOMAINS, catalog, entries, every_locale, forms
from tests.support import EXHAUSTIVE
from tutor.language.language import DOMAIN, Language
from tutor.language.speech import spoken, utterances
from tutor.languages import LOCALES
from tutor.text import Listed, Notation, Noun, Prose, Side, Text, squares
from tutor.voice import espeak
from tutor.voice.mixer import RATE
from tutor.voice.reader import recording


def phonemes(text, locale):
    """In the phonetic alphabet, without pauses or secondary stress."""
    engine = espeak.engine()
    engine.choose(locale)
    convert = engine.library.espeak_TextToPhonemes
    convert.restype = ctypes.c_char_p
    buffer = ctypes.create_string_buffer(text.encode())
    rest, clauses = ctypes.c_void_p(ctypes.addressof(buffer)), []
    while rest.value:
        clauses.append(convert(ctypes.byref(rest), 1, 2).decode())
    return " ".join(" ".join(clauses).replace("ˌ", "").split())


@pytest.mark.parametrize(
    ("locale", "shown", "said"),
    [
        ("pt", "Vai para **e4**.", "Vai para éh 4."),
        ("pt", "Cf3", "cavalo para éfe 3"),
        ("pt", "Rxd1+", "rei captura em dê 1, xeque"),
        ("en", "Rxd1+", "rook takes on dee 1, check"),
        ("es", "Axh7#", "alfil captura en hache 7, jaque mate"),
        ("es", "Tad1", "torre de la columna ah a dé 1"),
        ("pt", "T1xa3", "torre da linha 1 captura em á 3"),
        ("pt_BR", "T1a3", "torre da fileira 1 para á 3"),
        ("pt", "Dh4e1", "dama de agá 4 para éh 1"),
        ("pt", "bxa8=C+", "peão da coluna bê captura em á 8, com promoção a cavalo, xeque"),
        ("pt", "e7e8r", "éh 7, éh 8, com promoção a torre"),
        ("pt", "e4xd5", "éh 4 captura em dê 5"),
        ("es", "exd6 e.p.", "peón de la columna eh captura en dé 6, al paso"),
        ("pt", "O-O", "roque curto"),
        ("pt_BR", "0\u20130\u20130+", "roque grande, xeque"),
        (
            "es",
            "El enroque corto es O-O y el largo es O-O-O.",
            "El enroque corto es oh guion oh y el largo es oh guion oh guion oh.",
        ),
        ("pt", "1. e4 e5 2. Cf3", "jogada 1: éh 4, éh 5, jogada 2: cavalo para éfe 3"),
        (
            "pt_BR",
            "12… O-O 13.a8=D 14. h3",
            "lance 12: roque pequeno, lance 13: á 8, com promoção a dama, lance 14: agá 3",
        ),
        ("pt", "Fica na linha 2. e4 não serve.", "Fica na linha 2. éh 4 não serve."),
        ("pt", "Nf3", "éne éfe 3"),
        ("pt", "Cx_", "cê xis, espaço em branco"),
        ("pt", "e8=_", "éh 8 igual, espaço em branco"),
        ("es", "_", "espacio en blanco"),
        ("pt", "=D", "igual dê"),
        ("es", "a", "ah"),
        ("pt", "Segue a coluna e a linha.", "Segue a coluna e a linha."),
        ("pt", "Ataca-o e, depois, captura-a.", "Ataca-o e, depois, captura-a."),
        ("pt", "Na coluna e, ao lado.", "Na coluna éh, ao lado."),
        ("pt", "A **coluna a** e a **e** estão livres.", "A coluna á e a éh estão livres."),
        ("pt", "As colunas a, d e e abrem.", "As colunas á, dê e éh abrem."),
        ("es", "De la a a la h", "De la ah a la hache"),
        ("pt", "O sinal + e o roque levam =.", "O sinal mais e o roque levam o sinal igual."),
        ("pt", "3 + 3 = 6", "3 mais 3 igual 6"),
        ("es", "-3, 50%", "menos 3, 50 por ciento"),
        ("pt", "3 / 50", "3 de 50"),
        ("pt", "1-0 ou 1/2-1/2", "1 a 0 ou meio a meio"),
        ("pt", "1 jogada, 2 vezes, 12 casas, 22 regras", "uma jogada, duas vezes, 12 casas, 20 e duas regras"),
        ("es", "1 punto, 1 jugada, 11 puntos", "un punto, una jugada, 11 puntos"),
        ("es", "Torre · Alfil · …", "Torre, Alfil, y más"),
        ("es", "Pensando…", "Pensando"),
        ("pt", f"Como «{chess.STARTING_FEN}».", "Como uma posição de xadrez."),
        ("pt", "Em /tmp/a_minha/erro.log.", "Em barra tmp barra a minha barra erro ponto log."),
        ("es", "C:\\Ana\\uno.pgn", "ce barra invertida Ana barra invertida uno punto pe ge ene"),
        ("pt", "Usa --json", "Usa traço traço djêisson"),
        ("pt", "Um\ndois \x01\x00\udcff <b> ♞ [[três]]", "Um. dois bê cavalo, três"),
        ("pt", "** · ", ""),
    ],
)
def test_spoken_forms(locale, shown, said):
    assert spoken(shown, locale) == said


SOUNDS = [
    ("pt", "a4 b4 c4 d4 e4 f4 g4 h4", "ˈa bˈe sˈe dˈe ˈɛ ˈɛfɨ ʒˈe ɐɡˈa"),
    ("pt_BR", "a4 b4 c4 d4 e4 f4 g4 h4", "ˈa bˈe sˈe dˈe ˈɛ ˈɛfy ʒˈe aɡˈa"),
    ("es", "a4 b4 c4 d4 e4 f4 g4 h4", "ˈa bˈe θˈe dˈe ˈe ˈefe xˈe ˈatʃe"),
    ("pt", "em L", "ˈeɪŋ ˈɛlɨ"),
    ("pt_BR", "em L", "ˈeɪŋ ˈɛly"),
    ("es", "en L", "en ˈele"),
    ("pt", "R, D, T, B, C, x", "ˈɛʁɨ dˈe tˈe bˈe sˈe ʃˈiʃ"),
    ("pt_BR", "R, D, T, B, C, x", "ˈɛxy dˈe tˈe bˈe sˈe ʃˈis"),
    ("es", "R, D, T, **A**, C, x", "ˈere dˈe tˈe ˈa θˈe ˈekis"),
    ("pt", "en passant", "ˈɐ̃ŋ pɐsˈɐ̃"),
    ("pt_BR", "En passant", "ˈɐ̃ŋ pasˈɐ̃"),
    ("es", "en passant", "ˈam pasˈan"),
    ("pt", "FEN", "ˈɛfɨ ˈɛ ˈɛnɨ"),
    ("pt_BR", "PGN", "pˈe ʒˈe ˈeny"),
    ("es", "PGN", "pˈe xˈe ˈene"),
    ("pt", "Cxe5+", "kɐvˈalʊ kɐptˈuɾɐ ˈeɪŋ ˈɛ sˈiŋku ʃˈɛkɨ"),
    ("pt_BR", "O-O", "xˈɔky pekˈenʊ"),
    ("es", "Ta1#", "tˈore a ˈa ˈuno xˈake mˈate"),
]


@pytest.mark.parametrize(("locale", "shown", "sound"), SOUNDS)
def test_phonemes(locale, shown, sound):
    assert re.sub(r" kwˈat\S+", "", phonemes(spoken(shown, locale), locale)) == sound


@every_locale
def test_the_name_of_a_letter_is_not_itself_spelled(locale):
    """Given a lone "á", the Spanish voice says "a acentuada"."""
    for letter in "abcdefghijklmnopqrstuvwxyz":
        name = spoken(f"**{letter}**", locale)
        assert len(phonemes(name, locale).replace("ˈ", "")) <= len(name) + 2, name


def test_speech_comes_in_sentences_of_bounded_length():
    assert utterances("¡Bien! Ve a **e4**. ¿Y ahora?", "es") == ["¡Bien!", "Ve a eh 4.", "¿Y ahora?"]
    pieces = utterances("torre " * 1000, "es")
    assert max(map(len, pieces)) <= 300
    assert " ".join(pieces).split() == ["torre"] * 1000


@cache
def shown(locale):
    """Every entry of every catalog as it is shown, its placeholders filled with each kind of value in turn."""
    language, sentences = Language(locale), []
    values = cycle([2, squares(chess.A1, chess.E4), Notation("Nbxd7+"), Listed((Prose("Ana"),), True), Notation("O-O")])
    pieces = cycle(Noun(chess.Piece.from_symbol(symbol), square) for square, symbol in enumerate("PnBrQkpN"))
    for domain in DOMAINS:
        for message in entries(catalog(locale, domain)).values():
            singular, *plural = forms(message.id)
            if domain != DOMAIN:
                sentences.append(language.say(Prose(singular, domain)))
                continue
            names = sorted(name for text in forms(message.id) for _, name, _, _ in Formatter().parse(text) if name)
            args = {
                root: next(values) if not form else Side(chess.BLACK) if root == "side" else next(pieces)
                for root, _, form in (name.partition(".") for name in names)
            }
            for n in (1, 2)[: 1 + len(plural)]:
                text = Text(singular, tuple(({"n": n} | args | {"n": n}).items()), *plural, context=message.context)
                sentences.append(language.say(text))
    return list(dict.fromkeys(sentences))


# Anything but words and punctuation; a letter against a digit; castling; a consonant alone; what is not a word.
RAW = re.compile(
    r"[^\w .,:;!?¡¿'-]|_|[^\W\d]\d|\d[^\W\dºª]|\b[O0]-[O0]\b|\.\.|(?<![\w'-])[b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ]\b"
    r"|\b(?:FEN|PGN|JSON|YAML|passant)\b"
)


@every_locale
def test_no_message_has_markup_or_notation_left(locale):
    said = [spoken(sentence, locale) for sentence in shown(locale)]
    assert len(said) > 1500
    assert [words for words in said if not words or RAW.search(words)] == []


@every_locale
def test_every_move_of_a_game_is_put_into_words(locale):
    board = chess.Board("r3k2r/1P4P1/2N3N1/3pP3/Q6Q/2N5/8/R3K2Q w Qkq d6 0 9")
    moves = [Language(locale).say(Notation(board.san(move))) for move in board.legal_moves]
    said = [spoken(move, locale) for move in moves]
    assert len(set(said)) == len(moves) > 60
    assert [words for words in said if RAW.search(words) or re.search("[A-Z]|xis|equis|igual", words)] == []


@every_locale
@pytest.mark.parametrize("every", [40, pytest.param(1 if EXHAUSTIVE else len(LOCALES), marks=pytest.mark.voice)])
def test_messages_yield_real_sound(locale, every):
    for sentence in shown(locale)[LOCALES.index(locale) % every :: every]:
        samples = array("h", b"".join(recording([sentence], locale)))
        letters = sum(map(str.isalnum, spoken(sentence, locale)))
        assert max(samples[::13]) > 1000, sentence
        # Too short has words left out; too long has them spelled.
        assert 0.04 * letters < len(samples) / RATE < 1.2 + 0.2 * letters, sentence
