"""What is typed at a board."""

import pytest

from tests.support import started
from tutor.app.frames import PickUp
from tutor.app.intents import Typed
from tutor.app.typed import read_actions
from tutor.app.words import WORDS, read_word
from tutor.course.activity import key
from tutor.language.language import Language
from tutor.languages import LOCALES
from tutor.text import InputError, fold

ROUTE = "white: Ra1 | goal: stars | stars: a5 e5"
ARMY = "white: Ke1 Rh1 Nb1 Bf1 c3 g7 | black: Ka8 d4 | goal: check"


@pytest.mark.parametrize(
    ("code", "step", "line", "answers"),
    [
        *(("pt", ARMY, line, "h1h5") for line in ("h1h5", "H1 H5", "h1-h5", "h1>h5", "Th5", "th5", "TH5", "T h5")),
        ("pt", ARMY, "torre h5", "h1h5"),
        ("pt", ARMY, "Peao c4", "c3c4"),
        ("es", ARMY, "alfil f1 c4", "f1c4"),
        ("es", ARMY, "ac4", "f1c4"),
        ("pt", ARMY, "Rd2", "e1d2"),
        ("en", ARMY, "Rh2", "h1h2"),
        ("pt", ARMY, "ca3", "b1a3"),
        ("pt", ARMY, "cxd4", "c3d4"),
        ("pt", ARMY, "Cxd4", "b1d4"),
        ("pt", ARMY, "C4", "c3c4"),
        ("es", ARMY, "g7 g8 D", "g7g8q"),
        ("pt", ROUTE, "a5", "a1a5"),
        ("pt", "goal: mark | squares: a1 b2", "A1, b2", "a1 b2"),
        ("es", "goal: place | pieces: K Qd8", "Re1 dd8", "Ke1 qd8"),
        ("es", "goal: place | pieces: R R", "h1", "Rh1"),
        ("pt", "white: Ra1 | goal: legal | move: a1a2", "nao", "no"),
        ("es", "white: Ra1 | goal: legal | move: a1a2", "1", "yes"),
    ],
)
def test_what_a_beginner_types_is_understood(exercise, code, step, line, answers):
    app, heard = exercise(step, code), []
    app.playing.activity.act = lambda action: heard.append(action) or app.view
    app.type(line)
    assert " ".join(map(key, heard)) == answers


def test_a_complaint_quotes_the_line_as_it_was_typed():
    with pytest.raises(InputError) as caught:
        read_actions("go up please", started(ROUTE).start(), Language("en"))
    assert Language("en").plain(caught.value.text).startswith("“go up please” is not a move.")


@pytest.mark.parametrize("code", [*LOCALES, "en"])
def test_no_word_means_two_things_across_the_languages(code):
    for word, text in WORDS.items():
        spelling = Language(code).plain(text)
        assert read_word(spelling) is read_word(fold(spelling).upper()) is word


def test_a_line_of_squares_stops_at_its_first_miss(exercise):
    app = exercise("white: Na1 | goal: mark | squares: b3 c2")
    app.type("h8 b3 c2")
    assert (app.page.remark.tone, app.page.status) == ("miss", "Found: 0 of 2")
    app.type("b3 c2")
    assert app.page.remark.tone == "success"


def test_a_king_that_is_held_castles_when_his_rook_is_typed_and_another_piece_is_picked_up(exercise):
    app = exercise("white: Ke1 Rh1 Nb1 | black: Ke8 | goal: castle")
    assert [cue.square for cue in app.send(Typed("b1", held="e1")) if isinstance(cue, PickUp)] == ["b1"]
    app.send(Typed("h1", held="e1"))
    assert (app.page.remark.tone, app.page.shots[-1].travels) == ("success", {"g1": "e1", "f1": "h1"})
