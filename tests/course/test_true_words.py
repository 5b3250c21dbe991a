"""Sentences that must be true of their position, in each language."""

import chess
import pytest

from tests.support import built_in, english, in_each, marked, play, position, said, started, step_of
from tutor import refuse
from tutor.authoring.catalogs import domains, read_catalog
from tutor.course.activity import Choose, Command, Put, Scene
from tutor.course.rebuffs import rebuff
from tutor.course.tasks import task_for
from tutor.language.language import Language
from tutor.language.narration import describe_scene, describe_square
from tutor.paper.exercises import exercises
from tutor.play.hints import advise
from tutor.practice.catalogue import puzzle
from tutor.rules.checks import describe_answer
from tutor.rules.describe import describe_move, why_legal
from tutor.rules.endings import Verdict, explain
from tutor.rules.marks import Shape
from tutor.text import msg

uci = chess.Move.from_uci


def test_kings_that_would_meet_at_a_corner_are_not_side_by_side():
    assert in_each(refuse(chess.Board("8/8/8/3k4/8/5K2/8/R7 w"), uci("f3e4")).text) == [
        "Em e4, o teu rei tocaria no rei de d5. Os dois reis nunca se tocam, nem sequer na diagonal.",
        "Em e4, seu rei encostaria no rei de d5. Os dois reis nunca se tocam, nem mesmo na diagonal.",
        "En e4, tu rey tocaría al rey de d5. Los dos reyes nunca se tocan, ni siquiera en diagonal.",
    ]


def test_a_pawn_that_takes_sideways_is_shown_where_en_passant_lands():
    board = chess.Board()
    for move in ("e4", "a6", "e5", "d5"):
        board.push_san(move)
    refusal = refuse(board, uci("e5d5"))
    assert (refusal.reason, marked(refusal, Shape.PATH)) == ("pawn-direction", "d6")
    assert in_each(refusal.text) == [
        "Podes capturar na passagem o peão de d5, mas o teu peão vai para d6, a casa por onde o outro passou.",
        "Você pode capturar en passant o peão de d5, mas seu peão vai para d6, a casa por onde o outro passou.",
        "Puedes capturar al paso el peón de d5, pero tu peón va a d6, la casilla por la que pasó el otro.",
    ]


def test_a_rook_that_is_taken_onto_its_king_is_told_how_to_castle():
    refusal = refuse(position("Ke1 Rh1 / Ke8"), uci("h1e1"))
    assert (refusal.reason, marked(refusal, Shape.PATH)) == ("own-piece", "g1")
    assert [text.partition(". ")[2] for text in in_each(refusal.text)] == [
        "Para rocar, move primeiro o rei, para g1, e a torre vai a seguir.",
        "Para rocar, mova primeiro o rei, para g1, e a torre vai em seguida.",
        "Para enrocar, mueve primero el rey, a g1, y la torre lo sigue.",
    ]


@pytest.mark.parametrize(
    ("board", "move", "start"),
    [
        (position("Ke1 Rh1 / Ke8"), "h1e1", "Your king is already on e1."),
        (position("Ke1 Ra1 / Ke8"), "e1b1", "The king moves just one square"),
        (position("Ke1 e5 / Ke8 d7 / b", "d7d5"), "e5d5", "A pawn never moves back or sideways."),
    ],
)
def test_a_special_move_is_not_offered_to_someone_who_has_not_met_it(board, move, start):
    assert english(refuse(board, uci(move), special_moves=False).text).startswith(start)


@pytest.mark.parametrize(
    ("move", "lesson"), [("b1d2", "knight"), ("c1d2", "bishop"), ("e1d2", "king"), ("d2e3", "pawn"), ("a1b1", "rook")]
)
def test_landing_on_ones_own_piece_is_a_mistake_of_the_piece_that_moved(move, lesson):
    task = started("white: Ke1 Ra1 Nb1 Bc1 d2 e3 | goal: stars | stars: a8")
    assert play(task, move).feedback.rule == lesson
    assert task.mistakes == [("own-piece", lesson)]


@pytest.mark.parametrize(("move", "lesson"), [("h1e1", "castling"), ("h1d1", "castling"), ("e5d5", "en-passant")])
def test_a_special_move_that_was_meant_is_a_mistake_of_that_rule(move, lesson):
    task = started("white: Ke1 Rh1 e5 | black: Ke8 d7 | after: d7d5 | goal: castle")
    assert play(task, move).feedback.rule == lesson


def test_a_promotion_names_what_it_captures():
    assert in_each(describe_move(chess.Board("1r2k3/P7/8/8/8/8/8/4K3 w"), uci("a7b8q"))) == [
        "O peão captura a torre de b8 e transforma-se em dama.",
        "O peão captura a torre de b8 e vira uma dama.",
        "El peón captura la torre de b8 y se convierte en una dama.",
    ]


def test_castling_reads_the_same_when_it_is_spelt_onto_the_rook():
    words = english(describe_move(position("Ke1 Rh1 / Ke8"), uci("e1h1")))
    assert words == "The king castles to g1, and the rook lands on f1."


@pytest.mark.parametrize(
    ("pieces", "move", "sentence"),
    [
        ("Kh8 d7 / Kh3 Rc8", "d7c8n", "The pawn captures the attacker, the rook on c8, and becomes a knight."),
        ("Kh8 d7 / Kh3 Rc8", "d7d8q", "The pawn blocks the check on d8 and becomes a queen."),
        ("Kg1 / Kg8 Rf1 Bb6", "g1f1", "The king captures one attacker, the rook on f1, and escapes the other."),
    ],
)
def test_an_answer_to_check_says_all_that_it_does(pieces, move, sentence):
    assert english(describe_answer(position(pieces), uci(move))) == sentence


@pytest.mark.parametrize(
    ("pieces", "move", "words"),
    [
        ("Ke1 a7 / Ke8 Rb8", "a7b8q", "The pawn captures the rook on b8 and becomes a queen."),
        ("Kh8 d7 / Kh3 Rc8", "d7d8r", "The pawn blocks the check on d8 and becomes a rook. The pawn may become"),
        ("Ke4 / Ke8 Ne5", "e4e5", "Nothing defends the knight, so the king may capture."),
    ],
)
def test_the_reason_for_a_legal_move_covers_its_capture_and_the_check(pieces, move, words):
    assert words in english(*why_legal(position(pieces), uci(move)))


def test_several_pieces_are_named_in_the_plural():
    assert in_each(*describe_scene(Scene(position("Ke1 Ra1 Rh1 a2 b2 /").piece_map()))) == [
        "Peças das brancas: Rei em e1. Torres em a1 e h1. Peões em a2 e b2.",
        "Peças das brancas: Rei em e1. Torres em a1 e h1. Peões em a2 e b2.",
        "Piezas de las blancas: Rey en e1. Torres en a1 y h1. Peones en a2 y b2.",
    ]


def test_paper_names_several_pieces_in_the_plural():
    [placing] = exercises(step_of("goal: place | pieces: R R K"))
    assert in_each(*placing.answer)[::2] == [
        "As torres brancas: a1 e h1. O rei branco: e1.",
        "Las torres blancas: a1 y h1. El rey blanco: e1.",
    ]
    [route] = exercises(step_of("white: Nb1 Ng1 e2 | piece: knight | goal: stars | stars: f3"))
    assert english(*route.facts) == "Move only the white knights."


@pytest.mark.parametrize(("turned", "words"), [(False, "h1, a light square."), (True, "h1, a dark square.")])
def test_a_square_has_the_colour_in_which_it_is_drawn(turned, words):
    assert english(*describe_square(Scene({}), chess.H1, turned=turned)) == words


@pytest.mark.parametrize(
    ("board", "origin", "start"),
    [
        ("white: Ke1 Re3 | black: Kg8 Re8", "e3", "The rook shields the king"),
        ("white: Ka5 b5 | black: Ke8 Rh5 c7 | after: c7c5", "b5", "The pawn shields the king"),
        ("white: Ke1 Ra3 | black: Kg8 Re8", "a3", "The king is in check, so only"),
        ("white: Ke2 | black: Kg8 Rd8", "e2", "See which squares next to the king"),
        ("white: Ke1 Rh1 | black: Kg8", "e1", "Look for the safe squares, and remember that castling"),
        ("white: Ke1 Rh1 | black: Kg8 | special-moves: no", "e1", "The king moves just one square"),
        ("white: Ke1 e5 | black: Kg8 d7 | after: d7d5", "e5", "A pawn steps ahead"),
        ("white: Ke1 e3 | black: Kg8 Re8", "e3", "A pawn goes one square ahead"),
        ("white: Ke1 Ra3 | black: Kg8", "a3", "The rook moves only straight"),
    ],
)
def test_the_hint_for_a_pieces_moves_is_about_what_decides_them(board, origin, start):
    assert said(play(started(f"{board} | goal: mark | moves-of: {origin}"), Command.HINT)).startswith(start)


def test_the_hint_for_a_pinned_piece_in_each_language():
    task = started("white: Ke1 Re3 | black: Kg8 Re8 | goal: mark | moves-of: e3")
    assert in_each(*play(task, Command.HINT).feedback.sentences) == [
        "A torre tapa o rei: só valem as jogadas que o deixam a salvo.",
        "A torre protege o rei: só valem os lances que o deixam a salvo.",
        "La torre cubre al rey: solo valen las jugadas que lo dejan a salvo.",
    ]


@pytest.mark.parametrize(("turn", "colour"), [("white", "black"), ("black", "white")])
def test_a_square_that_both_sides_attack_is_asked_about_by_colour(turn, colour):
    task = started(f"white: Ra4 | black: Re8 | turn: {turn} | goal: mark | attackers-of: e4")
    assert english(task.start().prompt) == f"Tap every {colour} piece that attacks the lit square."
    assert marked(task.start().scenes[-1], Shape.LIT) == "e4"


@pytest.mark.parametrize(("moves", "is_answered"), [("e2e4", False), ("e2e4 e7e5 g1f3", True)])
def test_a_hint_speaks_of_replies_only_where_there_are_some(moves, is_answered):
    hint = said(play(started(f"fen: start | goal: line | moves: {moves}"), Command.HINT))
    assert ("the other side will answer" in hint) == is_answered


@pytest.mark.parametrize(
    ("put", "start"),
    [
        ("Qd5", "The white queen starts on one of the lit squares"),
        ("Qe4", "The white queen starts on one of the lit squares"),
        ("Ba3", "The white bishop starts on one of the lit squares"),
        ("Na2", "The white knight starts on one of the lit squares"),
        ("Rh3", "The rooks start in the corners"),
        ("Qe1", "The queen starts between the bishops, on a square of her own colour"),
    ],
)
def test_a_misplaced_piece_is_told_nothing_that_fits_where_it_was_put(put, start):
    answer = Put(chess.Piece.from_symbol(put[0]), chess.parse_square(put[1:]))
    view = play(started(f"goal: place | pieces: {put[0]}"), answer)
    assert said(view).startswith(start)
    assert marked(view.scenes[-1], Shape.LIT) == ("a1 b1 c1 d1 e1 f1 g1 h1" if "lit" in start else "")


def test_the_squares_that_a_step_has_lit_are_not_drowned_in_their_rank():
    task = task_for(built_in("bishop", "starting-squares"))
    view = play(task, Put(chess.Piece.from_symbol("B"), chess.A3))
    assert marked(view.scenes[-1], Shape.LIT) == "c1 f1"


@pytest.mark.parametrize(
    ("pieces", "move", "sentence"),
    [
        ("Ke1 b4 / Ke8 a4", "b4a5", "A pawn goes diagonally only to capture, and that square is empty."),
        ("Ke1 b5 / Ke8 a5", "b5a6", "That pawn has not just gone two squares, so there is no en passant."),
        ("Kc4 / Kb6 c5", "c4c5", "Your king cannot capture that piece: the other king defends it."),
        ("Ra1 Ra3 /", "a1a5", "The rook cannot jump over another piece."),
    ],
)
def test_a_refusal_gives_the_real_reason_and_tells_two_like_pieces_apart(pieces, move, sentence):
    assert english(rebuff(position(pieces), uci(move)).sentences[0]) == sentence


@pytest.mark.parametrize(("piece", "passes"), [("K", False), ("N", False), ("R", True)])
def test_only_a_piece_that_slides_is_told_that_it_may_pass_an_attacked_square(piece, passes):
    task = started(f"white: {piece}a1 | black: d5 | goal: stars | stars: h1 | safe: yes")
    assert ("pass over" in said(play(task, Command.HINT))) == passes


def test_a_position_that_is_dead_with_the_queen_in_view_says_that_she_must_be_taken():
    view = play(started("white: Kf7 Qd3 | black: Kh8 | goal: mate"), "d3h7")
    assert said(view).startswith("The only move is to capture the queen, and then nobody can give checkmate.")


def test_three_checks_that_are_taken_for_a_draw_are_answered_with_the_count():
    view = play(task_for(built_in("repetition", "three-checks")), Choose(Verdict.REPETITION.value))
    assert said(view).startswith("This position has appeared once")


def test_a_free_piece_that_is_taken_with_check_needs_no_points():
    task = started("white: Kh1 Nh4 Bh2 Rd2 g2 | black: Kg7 Qe5 f7 c6 d5 | goal: win-material")
    assert said(play(task, "h2e5")) == "You capture the queen, and nothing can capture back."


@pytest.mark.parametrize("pieces", ["Ke1 e2 / Ke8", "Kc4 e2 / Ke6", "Kh1 d3 / Kd8", "Kg1 d2 / Kh8"])
def test_a_king_and_a_pawn_are_not_told_to_close_in_or_take_the_centre(pieces):
    assert "far side" in english(advise(position(pieces), None).rungs[0].sentence)


def test_a_move_to_write_shows_its_check_only_once_it_is_written():
    task = task_for(built_in("notation", "write-a-check"))
    assert marked(task.start().scenes[-1], Shape.CHECK) == ""
    assert marked(play(task, *task.solution()).scenes[-1], Shape.CHECK) == "e1"


def test_the_drill_of_turns_says_whose_turn_it_was():
    steps = [puzzle("board", "legal", 3, seed) for seed in range(8)]
    allowed = [step for step in steps if step.board.is_legal(step.goal.move)]
    assert allowed
    for step in allowed:
        side = chess.COLOR_NAMES[step.board.turn].title()
        assert f"It was the turn of {side}." in said(play(task_for(step), Choose("no")))


def test_the_pinned_bishop_is_kept_to_its_diagonal():
    assert in_each(built_in("checkmate", "bishop-cannot-help").praise) == [
        "O teu bispo, pregado, não pode sair da diagonal para se interpor em f8.",
        "Seu bispo, cravado, não pode sair da diagonal para bloquear em f8.",
        "Tu alfil, clavado, no puede salir de la diagonal para interponerse en f8.",
    ]


def test_brazilian_sentences_name_what_a_pronoun_would_miss():
    say = Language("pt_BR").plain
    assert "Bloqueie este xeque com um peão" in say(built_in("castling", "after-a-check").say)
    assert say(built_in("etiquette", "touched-an-enemy").mistakes["a8a5"]).endswith("tocar no bispo impede esse lance.")


def test_the_exam_has_one_name_in_brazil_but_for_the_released_column():
    messages = [message for domain in domains() for message in read_catalog("pt_BR", domain)]
    named = [message.context for message in messages if "prova" in str(message.string).lower().split()]
    assert set(named) <= {"a released column of the report"}
    assert in_each(msg("Exam")) == ["Exame", "Exame", "Examen"]


def test_a_new_pupil_was_not_on_the_list_already():
    assert in_each(msg("{name} is now on the list.", name="Eva")) == [
        "Eva entrou na lista.",
        "Eva entrou na lista.",
        "Se ha añadido a Eva a la lista.",
    ]


@pytest.mark.parametrize(
    ("step", "answer"),
    [
        ("second-illegal-move", "I lose the game"),
        ("taking-the-king", "My move is taken back"),
        ("resigning", "I win"),
        ("resigning-to-a-lone-king", "The game is a draw"),
        ("too-early", "No, I have not moved yet"),
    ],
)
def test_etiquette_rules_as_an_arbiter_does(step, answer):
    goal = built_in("etiquette", step).goal
    assert english(goal.options[goal.answer]) == answer


def test_a_promotion_is_not_said_to_be_just_its_square():
    task = started("white: Kh3 b7 | black: Kg8 f7 g7 h7 | turn: black | after: b7b8q | goal: write")
    assert "start with the square where it lands." in said(play(task, Choose("x")))


def test_where_every_move_stalemates_that_is_the_reason_and_not_the_wall():
    sentences = explain(chess.Board("7k/6pP/6P1/8/8/8/8/K7 w")).sentences
    assert english(*sentences).startswith("Every legal move gives stalemate.")
