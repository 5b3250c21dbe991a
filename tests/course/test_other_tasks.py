"""Steps that are answered by tapping, choosing or placing, and demonstrations."""

import chess
import pytest

from tests.support import english, marked, names, play, said, started
from tutor.course.activity import Choose, Command, Mode, Put, Tap, Tone
from tutor.rules.marks import Shape

ATTACKED = "white: Ke4 a2 | black: Re8 Ra4 c4 Nf6 Bh8 | goal: mark | attackers-of: e4"
QUIZ = "say: Who starts? | goal: choice | options: [White, Black, Either] | answer: White | mistakes: {Black: Second.}"


def tap(name):
    return Tap(chess.parse_square(name))


def put(text):
    return Put(chess.Piece.from_symbol(text[0]), chess.parse_square(text[1:]))


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("goal: mark | squares: a1 e4", "a1 e4"),
        ("white: Na1 c2 | black: b3 | goal: mark | moves-of: a1", "b3"),
        ("black: e7 | goal: mark | moves-of: e7", "e5 e6"),
        ("white: Ke1 Re2 | black: Re4 | goal: mark | moves-of: e2", "e3 e4"),
        ("white: Ke1 Rh1 | black: Ra2 | goal: mark | moves-of: e1", "d1 f1 g1"),
        ("white: Ke1 Rh1 | black: Ra2 | goal: mark | moves-of: e1 | special-moves: no", "d1 f1"),
        (ATTACKED, "e8 f6"),
        ("white: Ra1 | black: Rh4 b5 | goal: mark | attackers-of: a4", "b5 h4"),
    ],
)
def test_marking_wants_exactly_those_squares(text, wanted):
    task = started(text)
    *first, last = wanted.split()[::-1]
    assert names(answer.square for answer in task.solution()) == wanted
    play(task, *map(tap, first), *map(tap, first))
    assert not task.solved
    view = play(task, tap(last))
    assert (view.feedback.stars, marked(view.scenes[-1], Shape.FOUND)) == (3, wanted)


@pytest.mark.parametrize(
    ("text", "square", "sentence"),
    [
        ("goal: mark | squares: e4", "d5", "That square is d5: file d, rank 5."),
        ("white: Qd1 | goal: mark | squares: e4", "d1", "That square is d1: file d, rank 1."),
        ("say: Tap e4. | goal: mark | squares: e4", "d5", "That square is d5"),
        ("say: Tap the king. | white: Qd1 Ke1 | goal: mark | squares: e1", "d1", "That piece is the white queen, and"),
        ("say: Tap the king. | white: Ke1 | goal: mark | squares: e1", "d1", "That square is not part of the answer."),
        ("white: Na1 | goal: mark | moves-of: a1", "a3", "The knight never goes just straight"),
        (ATTACKED, "b1", "That square is empty"),
        (ATTACKED, "a2", "That piece is on the defending side"),
        (ATTACKED, "a4", "The rook does not reach that far: the pawn is in the way."),
        (ATTACKED, "h8", "The bishop attacks only the squares with a dot."),
    ],
)
def test_a_wrong_tap_is_explained_and_costs_a_star(text, square, sentence):
    task = started(text)
    view = play(task, tap(square))
    assert said(view).startswith(sentence)
    assert marked(view.scenes[-1], Shape.CROSS) == square
    assert play(task, *task.solution()).feedback.stars == 2


def test_a_wrong_tap_does_not_give_the_other_squares_away():
    view = play(started("white: Na1 | goal: mark | moves-of: a1"), tap("a3"))
    assert marked(view.scenes[-1], Shape.DOT) == ""


def test_a_hint_is_about_a_square_still_to_be_found():
    task = started("goal: mark | squares: a1 e4")
    view = play(task, tap("a1"), *[Command.HINT] * 3)
    assert (said(view), marked(view.scenes[-1], Shape.TOUCH)) == ("Tap here.", "e4")
    assert english(play(task, Command.UNDO).status) == "Found: 0 of 2"


@pytest.mark.parametrize(
    ("text", "right", "sentence"),
    [
        ("white: Ra1 | goal: legal | move: a1a8", "yes", "nothing stands in the way."),
        ("white: Ra1 a2 | goal: legal | move: a1a8", "no", "The rook cannot jump over the pawn."),
        ("white: Ke1 Re2 | black: Re8 | goal: legal | move: e2e5", "yes", "stays between its king"),
        ("white: Ke1 Ra1 | black: Ke8 Rb8 | goal: legal | move: O-O-O", "yes", "King and rook have not moved"),
        ("white: Ke1 Rh1 | black: Ke8 | after: Ke2 Ke7 Ke1 Ke8 | goal: legal | move: O-O", "no", "Your king has"),
        (
            "white: Kh1 a2 | black: Kh8 | goal: verdict",
            "nothing",
            "The king is not in check, and there is a legal move.",
        ),
        ("white: Kh1 | black: Kh8 Ra1 | goal: verdict", "check", "The rook on a1 attacks the king on h1."),
        ("white: Kh1 | black: Kh3 Ra1 | goal: verdict", "mate", "The king on h3 guards g2 and h2."),
        ("white: Kh1 a4 | black: Kh8 Qf2 a5 | goal: verdict", "stalemate", "No other piece can move."),
        (QUIZ, "1", ""),
    ],
)
def test_a_question_has_one_right_answer(text, right, sentence):
    choices = [choice.id for choice in started(text).start().choices]
    assert right in choices
    for choice in choices:
        task = started(text)
        view = play(task, Choose(choice))
        assert task.solved == (choice == right)
        assert {it.id: it.right for it in view.choices if it.right is not None} == {choice: choice == right}
        assert sentence in said(view) or view.feedback.sentences[0] == task.fits[0].correction


def test_a_wrong_choice_gets_the_authors_words_and_counts_once():
    task = started(QUIZ)
    assert said(play(task, Choose("2"), Choose("2"), Choose("2"))) == "Second."
    assert said(play(task, Choose("3"))) == "That is not the answer, so try another."
    assert play(task, Choose("1")).feedback.stars == 2


def test_a_move_wrongly_thought_illegal_is_played_and_taken_back():
    view = play(started("white: Ra1 | goal: legal | move: a1a8"), Choose("no"))
    assert [names(scene.pieces) for scene in view.scenes] == ["a8", "a1"]


def test_a_verdict_may_offer_only_some_answers():
    view = started("white: Kh1 | black: Kh8 Ra1 | goal: verdict | options: check mate").start()
    assert [choice.id for choice in view.choices] == ["check", "mate"]


@pytest.mark.parametrize("order", ["Ra1 Rh1 qd8", "qd8 Rh1 Ra1"])
def test_pieces_go_on_any_of_their_starting_squares_in_any_order(order):
    view = play(started("goal: place | pieces: R R Qd8"), *map(put, order.split()))
    assert (view.feedback.stars, view.tray, view.mode) == (3, (), Mode.WATCH)


@pytest.mark.parametrize(
    ("wrong", "sentence"),
    [("Rb1", "The rooks start in the corners."), ("Ra8", "That is the other army's"), ("Ra1", "That square is taken")],
)
def test_a_misplaced_piece_stays_on_the_tray(wrong, sentence):
    view = play(started("white: Ra1 | goal: place | pieces: R"), put(wrong))
    assert view.feedback.tone is Tone.MISS
    assert said(view).startswith(sentence)
    assert (len(view.tray), names(view.scenes[-1].pieces)) == (1, "a1")


def test_undo_puts_a_piece_back_on_the_tray():
    view = play(started("goal: place | pieces: K Q"), put("Ke1"), Command.UNDO)
    assert (len(view.tray), view.scenes[-1].pieces) == (2, {})


@pytest.mark.parametrize("moves", ["show: Ra4 Rd4", "after: Ra4 | show: Rd4"])
def test_a_lone_piece_is_shown_moving_twice_running(moves):
    task = started(f"say: Watch. | white: Ra1 | circles: d4 | {moves}")
    view = task.act(Command.REPLAY)
    assert [names(scene.pieces) for scene in view.scenes] == ["a1", "a4", "d4"]
    assert marked(view.scenes[-1], Shape.CIRCLE) == "d4"
    assert (view.mode, view.suggested) == (Mode.WATCH, Command.NEXT)


@pytest.mark.parametrize(("white", "names_the_king"), [("Ke1 Re2", True), ("Kd1 Re2", True), ("Re2", False)])
def test_the_first_hint_on_a_move_names_the_king_if_there_is_one_whatever_the_answer(white, names_the_king):
    task = started(f"white: {white} | black: Re8{' Kh8' * names_the_king} | goal: legal | move: e2a2")
    assert ("king stays safe" in said(task.act(Command.HINT))) == names_the_king
