"""Changing a teacher's file without harming the rest of it."""

import re
from dataclasses import replace

import pytest

from tests.support import english, step_of
from tutor.authoring import manuscript
from tutor.authoring.lessons import load_lesson
from tutor.authoring.manuscript import Manuscript, as_text, start_lesson
from tutor.language.language import Language
from tutor.text import InputError

STEP = step_of("white: Bc1 | goal: stars | stars: h6")
MATE = step_of("white: Kg1 Ra1 Rb8 Rc6 | black: Kh7 | goal: mate")
ADDED = "\n  - id: new\n    white: Ac1\n    goal: stars\n    stars: h6\n"
HEAD = "# Mi lección\ntitle: T\nlanguage: es\nsteps:\n"
OLD = HEAD + "  - say: Mira.  # revisar\n"
BY_HAND = """\
# Aula de terça
Título: Mates  # provisório
idioma: pt
diagrama: ver
passos:
  # Primeiro
  - id: ver
    parte: Começo
    diz: >  # longo
      Olha bem.
      # Isto é texto.
    brancas: Ta1

  # Segundo
  - brancas: Rg1 Ta1
    pretas: Rg8 f7 g7 h7
    objetivo: mate  # fácil
    elogio: "Boa: #1"
    erros:
      a1a7: Quase.
    # fim do segundo

  - {texto: "Adeus, turma", brancas: [Ta1, Th1]}  # curto
resumo: [Um, Dois]
"""


def flush_left(text):
    return text.replace("\n  ", "\n")


@pytest.fixture
def opened(tmp_path):
    def open_file(text, encoding="utf-8"):
        (path := tmp_path / "mine.yaml").write_bytes(text.encode(encoding))
        return Manuscript(path)

    return open_file


def ids(script):
    return [step.id for step in load_lesson(script.path).steps]


def text(script):
    return script.path.read_text(encoding="utf-8")


def refusal(deed, *arguments):
    with pytest.raises(InputError) as error:
        deed(*arguments)
    return english(error.value.text)


FILES = {
    "plain": (OLD, OLD + ADDED),
    "no last line ending": (OLD.rstrip(), OLD + ADDED),
    "crlf": (OLD.replace("\n", "\r\n"), (OLD + ADDED).replace("\n", "\r\n")),
    "hyphens not indented": (flush_left(OLD), flush_left(OLD + ADDED)),
    "a key after the steps": (f"{OLD}\n# Fin\nrecap: R.\n", f"{OLD}{ADDED}\n# Fin\nrecap: R.\n"),
    "an end marker": (f"{OLD}...\n", f"{OLD}{ADDED}...\n"),
    "no steps yet": (HEAD, HEAD + ADDED),
    "an empty list": (HEAD.replace("steps:", "steps: []"), HEAD + ADDED),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", FILES)
def test_a_new_step_leaves_the_file_its_text_its_layout_and_its_letters(opened, monkeypatch, name, encoding):
    monkeypatch.setattr(manuscript, "_new_id", lambda: "new")
    before, expected = FILES[name]
    (script := opened(before, encoding)).add(STEP)
    assert script.path.read_bytes() == expected.encode("utf-8" if encoding == "cp1252" else encoding)


TYPED = [
    *("a: b", "# 1", "Dh5# e #2", "{0} {x} %s", "[a, b]", "- x", "*", "&a", "!x", "|", ">", "'", '"', "\\n\\"),
    *("“Olá: sim”", "«a» e «b", "No", "010", "♞f3 ♔ 象棋 👩‍🏫", "---", "```", "e **forte**", "? x", "fim:", "~"),
]


def test_what_is_typed_is_only_text(tmp_path):
    script = Manuscript(start_lesson(tmp_path, TYPED[0], Language("pt")))
    step = script.add(STEP)
    for typed in TYPED:
        for owner, key in ((None, "title"), (step, "say"), (step, "hint")):
            script.reword(owner, key, as_text(f" {typed}\x00\n"))
        lesson = load_lesson(script.path)
        assert [it.words for it in (lesson.title, lesson.steps[0].say, lesson.steps[0].hint)] == [typed] * 3


@pytest.mark.parametrize("title", ["CON", "a/b\\c:*?<>|.", "象棋", "Lição " * 10, ".."])
def test_a_new_lesson_has_a_safe_name_of_its_own(tmp_path, title):
    one, other = (start_lesson(tmp_path / it, title.strip(), Language("es")).name for it in "ab")
    assert one != other
    assert re.fullmatch(r"[a-z0-9][a-z0-9-]{0,23}-[0-9a-f]{8}\.yaml", one)


def test_new_words_replace_only_the_old_ones(opened):
    script = opened(BY_HAND)
    before = first, second, third = ids(script)
    script.reword(None, "title", "Mate: 1")
    script.reword(first, "say", "Vê.")
    script.reword(second, "hint", "Torre")
    script.reword(third, "say", "Fim")
    assert ids(script) == before
    assert text(script) == (
        BY_HAND.replace("Título: Mates  # provisório", '# provisório\nTítulo: "Mate: 1"')
        .replace("diz: >  # longo\n      Olha bem.\n      # Isto é texto.", "# longo\n    diz: Vê.")
        .replace("Quase.\n", "Quase.\n    dica: Torre\n")
        .replace(
            '- {texto: "Adeus, turma", brancas: [Ta1, Th1]}  # curto',
            '# curto\n  - texto: Fim\n    brancas: ["Ta1", "Th1"]',
        )
    )


def test_a_step_moves_with_its_comments_and_the_parts_stay(opened):
    script = opened(BY_HAND)
    first, second, third = ids(script)
    script.move(second, -1)
    assert ids(script) == [second, first, third]
    assert [step.part and step.part.words for step in script.lesson.steps] == ["Começo", None, None]
    assert text(script).index("# Segundo") < text(script).index("# fim do segundo") < text(script).index("# Primeiro")
    assert sorted(text(script).split("\n")) == sorted(BY_HAND.split("\n"))


def test_steps_that_ask_the_same_keep_their_ids_apart(opened):
    script = opened(HEAD + "  - say: A.\n  - say: B.\n  - say: C.\n")
    first, second, third = ids(script)
    script.move(first, 1)
    assert ids(script) == [second, first, third]
    script.delete(first)
    assert ids(script) == [second, third]


def test_deleting_hands_on_the_part_and_may_leave_no_step(opened):
    script = opened(BY_HAND)
    first, *others = ids(script)
    script.delete(first)
    assert (ids(script), script.lesson.steps[0].part.words) == (others, "Começo")
    for step in others:
        script.delete(step)
    assert "# diagrama: ver" in text(script)
    assert [script.add(STEP)] == ids(script)
    assert len(script.lesson.recap) == 2


def test_a_new_position_keeps_the_id_and_the_other_keys_and_what_no_longer_fits_becomes_a_comment(opened):
    script = opened(BY_HAND)
    second = ids(script)[1]
    assert script.change(second, MATE) == (second, True)
    step = load_lesson(script.path).steps[1]
    assert (step.id, step.board, step.praise.words, step.mistakes) == (second, MATE.board, "Boa: #1", {})
    assert "objetivo: mate  # fácil" in text(script)
    assert "    # erros:\n    #   a1a7: Quase.\n" in text(script)


def test_a_new_kind_of_goal_is_a_new_exercise(opened):
    script = opened(BY_HAND)
    second = ids(script)[1]
    name, _ = script.change(second, STEP)
    assert (name != second, script.lesson.steps[1].goal) == (True, STEP.goal)
    script.change(name, replace(STEP, goal=None, say=script.lesson.title))
    assert (script.lesson.steps[1].goal, '# elogio: "Boa: #1"' in text(script)) == (None, True)


@pytest.mark.parametrize(
    ("before", "step", "why"),
    [
        (OLD + "  - sya: A.\n", STEP, "mine.yaml:6: “sya”"),
        (OLD + "  - say: A: b.\n", STEP, "mine.yaml:6: The text on this line has a colon"),
        ("{title: T, language: es, steps: [{say: A.}]}\n", STEP, "Change it in a text editor"),
        (OLD, step_of("white: Bc1 | goal: stars | stars: c2"), "can never reach c2"),
    ],
)
def test_a_result_that_is_not_sound_leaves_the_file_alone(opened, before, step, why):
    script = opened(before)
    assert why in refusal(script.add, step)
    assert text(script) == before


def test_words_that_another_step_borrows_are_not_changed_under_it(opened):
    script = opened(before := HEAD + "  - say: &a Mira.\n  - say: *a\n    white: Ta1\n")
    assert "text editor" in refusal(script.reword, ids(script)[0], "say", "Otra")
    assert text(script) == before


def test_what_a_text_editor_saves_meanwhile_is_kept(opened, monkeypatch):
    script = opened(BY_HAND)
    first, second, _ = ids(script)
    script.path.write_text(BY_HAND.replace("Olha bem.", "Outro."), encoding="utf-8")
    assert "“Outro. # Isto é texto.”" in refusal(script.reword, first, "say", "Meu")
    script.path.write_text(text(script).replace("Quase.", "Perto."), encoding="utf-8")
    script.reword(first, "say", "Meu")
    assert ("Perto." in text(script), script.words(first, "say")) == (True, "Meu")
    script.path.write_text(text(script).replace("brancas: Ta1\n", "brancas: Tb1\n"), encoding="utf-8")
    assert "Meanwhile" in refusal(script.change, first, STEP)
    monkeypatch.setattr(manuscript, "check_lesson", lambda _: (script.path.write_text(OLD, encoding="utf-8"), []))
    assert "just been changed" in refusal(script.reword, second, "say", "Tarde")
    assert (text(script), [it.name for it in script.path.parent.iterdir()]) == (OLD, ["mine.yaml"])
    assert "no longer in the lesson" in refusal(script.delete, second)


def test_a_place_that_cannot_be_written_is_explained(opened):
    assert "cannot be saved" in refusal(start_lesson, opened(OLD).path, "T", Language("pt"))
