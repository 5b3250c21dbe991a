"""The guide's one sentence, “Why?”, and what goes with them on the board page."""

from contextlib import closing

import pytest

from tests.app.headless import Headless
from tests.support import lesson_text, step_of
from tutor.app.frames import Play, Say
from tutor.app.intents import Jump, MovePiece, Typed
from tutor.app.playing import Playing
from tutor.app.remarks import split
from tutor.app.words import Word, read_word
from tutor.course.activity import Activity, Command, Feedback, GoTo, Offer, Progress, Summary, Tone
from tutor.course.tasks import task_for
from tutor.language.language import Language
from tutor.text import Prose

BLOCKED = "white: Ra1 | black: a3 | goal: stars | stars: c1"
JUMP = MovePiece("a1", "a5", "")
SENTENCE = "The rook cannot jump over the pawn."
RULE = "A move ends before a piece of your own, or on the enemy piece that it captures."


class OneStep(Activity):
    def __init__(self, text, **changes):
        self.task, self.actions, self._changes = task_for(step_of(text)), [], changes

    def start(self):
        return self.task.start()._replace(**self._changes)

    def act(self, action):
        self.actions.append(action)
        return self.task.act(action)._replace(**self._changes)


@pytest.fixture
def at(tmp_path):
    with closing(Headless(tmp_path)) as it:

        def open_step(text, **changes):
            Playing(it.session, OneStep(text, **changes), lambda _: None).start()
            it.send("nothing")
            return it

        yield open_step


def spoken(cues):
    return [sentence for cue in cues if isinstance(cue, Say) for sentence in cue.sentences]


def test_the_reasoning_waits_behind_why_is_spoken_when_opened_and_costs_no_star(at):
    it = at(BLOCKED)
    it.session.learner.prefer("voice", True)
    assert spoken(it.send(JUMP)) == ["That move is not allowed", SENTENCE]
    assert (it.page.remark.text, it.page.remark.more) == (SENTENCE, "")
    assert [button.id for button in it.page.remark.buttons] == ["why", "rule"]
    assert spoken(it.send("why")) == [RULE]
    assert (it.page.remark.text, it.page.remark.more) == (SENTENCE, RULE)
    it.send(MovePiece("a1", "c1", ""))
    assert (it.page.remark.stars, it.page.remark.more, it.page.remark.buttons) == (3, "", ())


def test_why_closes_again_and_is_closed_for_the_next_mistake(at):
    it = at(BLOCKED)
    it.send(JUMP, "why", "why")
    assert it.page.remark.more == ""
    it.send("why", JUMP)
    assert (it.page.remark.more, it.page.remark.help) == ("", "Move your rook along the arrow.")


@pytest.mark.parametrize("word", ["why", "Porquê?", "porque", "por quê", "¿por qué?"])
def test_why_is_typed_in_any_language(at, word):
    it = at(BLOCKED)
    it.type(word)
    assert it.notice == f"There is nothing for “{word}” to do just now."
    it.type("a1 a5", word, word)
    assert (read_word(word), it.page.remark.more) == (Word.WHY, RULE)


@pytest.mark.parametrize("word", ["avançar", "omitir", "saltar", "pular"])
def test_skip_is_typed_by_its_word_and_by_those_of_the_first_release(word):
    assert read_word(word) is Command.SKIP


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("Yes! That is it.", "Yes! That is it."),
        ("The rook is the strongest piece after the **queen.** It is worth five pawns, or two small pieces.", 9),
        ("After 1. Nf3 the knight looks at the centre. ¿Ves por qué es una buena jugada para empezar?", 9),
        ("**Never do that. It loses a rook and the game,** as you will see in a moment. So look first.", 17),
    ],
)
def test_an_authors_paragraph_is_cut_at_the_end_of_a_sentence(words, shown):
    text, more = split(Language("en"), Feedback(Tone.MISS, Prose(""), (Prose(words),)))
    words = words.replace("**", "\x02")
    assert text == (shown if isinstance(shown, str) else " ".join(words.split()[:shown]))
    assert f"{text} {more}".strip() == words


def test_the_guide_reacts_unless_it_is_hidden(at):
    it, moods = at("white: Ke1 Ra1 | black: Kh8 | goal: check"), []
    for intent in ("nothing", MovePiece("a1", "a2", ""), MovePiece("a1", "b2", ""), MovePiece("a1", "a8", "")):
        it.send(intent)
        moods.append(it.page.guide)
    assert moods == ["guide-calm", "guide-thinking", "guide-pointing", "guide-cheering"]
    it.session.learner.prefer("guide", False)
    it.send("nothing")
    assert it.page.guide is None


def test_a_victory_has_the_sound_of_a_finish(at):
    it = at(BLOCKED, feedback=Feedback(Tone.SUCCESS, Prose("Won"), celebrates=True))
    assert Play("finish") in it.send("hint") and it.page.remark.celebrates


def test_the_pace_is_counted_and_the_side_is_told_only_where_there_are_two(at):
    page = at("white: Ra1 | goal: stars | stars: e5").page
    assert (page.pace, page.status) == ((0, 2), "You can do it in 2 moves.")
    assert at("white: Ra1 | goal: line | moves: a1a5").page.status == ""
    assert at("white: Ra1 | black: h7 | goal: line | moves: a1a5").page.status == "You play White"


def test_a_pip_counts_from_the_first_step_of_its_part(at):
    it = at(BLOCKED, progress=Progress(1, (True, False, False), first=7))
    it.send(Jump(2))
    it.type("previous")
    assert it.playing.activity.actions == [GoTo(9), GoTo(7)]


@pytest.mark.parametrize("is_finished", [True, False])
def test_only_a_finished_recap_has_ticks(at, is_finished):
    back = Offer("map", Prose("Back"), "map", None)
    summary = Summary(Prose("End"), (), (back,), recap=(Prose("A point."),), is_finished=is_finished)
    assert at(BLOCKED, summary=summary).page.ticks is is_finished


def test_whoever_cannot_see_is_told_the_marks_by_name(at):
    it = at(BLOCKED)
    it.send(JUMP)
    assert it.page.shots[-1].words == "The cause: \x02a3\x02. Forbidden: \x02a5\x02."
    assert it.page.shots[-1].told == ("The cause: \x02a3\x02.", "Forbidden: \x02a5\x02.")
    assert it.page.names["a5"] == "\x02a5\x02, a dark square. Forbidden: \x02a5\x02."


@pytest.mark.parametrize("plain", [True, False])
def test_the_terminal_gives_it_all_at_once_only_with_plain(tutor, tmp_path, plain):
    (folder := tmp_path / "lessons").mkdir()
    (folder / "mine.yaml").write_text(lesson_text(BLOCKED), encoding="utf-8")
    arguments = ("--lessons", folder, "--lesson", "mine", "--lang", "en", "--plain" if plain else "--text")
    closed, opened = (tutor(*arguments, typed=["a1 a5", *more]).words for more in ([], ["why"]))
    assert SENTENCE in closed and RULE in opened
    assert (RULE in closed, "Type “why” to know more." in closed) == (plain, not plain)


def test_typing_next_at_the_end_of_a_part_goes_to_the_next_part_and_not_to_the_review(at):
    exits = Offer("next", Prose("On"), "next", Command.NEXT), Offer("review", Prose("Review"), "next", Command.SKIP)
    it = at(BLOCKED, summary=Summary(Prose("Done"), (), exits))
    it.send(Typed("next"))
    assert it.playing.activity.actions == [Command.NEXT]
