"""The application as a browser's worker calls it, on this machine's Python, with a list in place of IndexedDB."""

import json
import sys
from itertools import count

import pytest

from tests.app.headless import as_intent, course, solutions
from tests.gate import gate_answer
from tests.support import RELEASE, lesson_text
from tutor.app.frames import HandOver, Notice, Signal
from tutor.app.intents import Clipboard, File, Go, Press, Submit
from tutor.app.wire import from_json, to_json
from tutor.practice.standing import TOPICS
from tutor.records import pupils, summaries
from tutor.web.bridge import Bridge


class Worker:
    def __init__(self, folder, log, end, checkpoint, device):
        folder.mkdir()
        self.bridge, self.log, self.cues = Bridge(folder), log, []
        seen, data = checkpoint
        launch = {"batches": log[seen:], "firstLearner": "f" * 32, "address": f"https://site.test/{end}"}
        self.seen = len(log)
        self.take(self.bridge.start(json.dumps(launch | {"device": device}), data))
        self.store = self.bridge.app.store

    def take(self, reply):
        reply = json.loads(reply)
        news = self.log[self.seen :]
        if batch := reply["batch"]:
            if batch["is_whole"]:
                self.log[: self.seen] = ["[]"] * self.seen
            self.log.append(batch["events"])
        self.seen = len(self.log)
        if news:
            self.take(self.bridge.catch_up(json.dumps(news)))
        if reply["frame"]:
            self.frame = from_json(json.dumps(reply["frame"]))
            self.cues += self.frame.cues
            if Signal.PROCEED in self.frame.cues:
                self.take(self.bridge.handle(to_json(Go.PROCEED)))

    def send(self, *intents):
        for intent in intents:
            self.cues = []
            self.take(self.bridge.handle(to_json(Press(intent) if isinstance(intent, str) else intent)))
            self.take(self.bridge.idle())
        return self

    def teach(self):
        self.send("settings", "teachers")
        return self.send(Submit(gate_answer(self.bridge.app.session.visits[-1].showing.page.heading)))

    def solve(self):
        return self.send(*map(as_intent, solutions("rook")[0]))

    @property
    def notice(self):
        return " ".join(it.text for it in self.cues if isinstance(it, Notice))

    @property
    def file(self):
        return next(it for it in self.cues if isinstance(it, HandOver))


@pytest.fixture
def tab(tmp_path, monkeypatch):
    """All the tabs of a test share a log, unless one is given another."""
    monkeypatch.setenv("LANGUAGE", "en-GB:es-MX")
    shared, numbers, tabs = [], count(), []

    def tab(end="", *, log=shared, checkpoint=(0, None), **device):
        tabs.append(Worker(tmp_path / str(next(numbers)), log, end, checkpoint, device))
        return tabs[-1]

    yield tab
    for it in tabs:
        it.bridge.app.close()
        it.store.close()


@pytest.mark.parametrize(
    ("end", "screen", "language", "activity"),
    [
        ("", "welcome", "es", None),
        ("#lang=pt_BR", "home", "pt_BR", None),
        ("#lang=en", "welcome", "es", None),
        ("#lesson=rook", "board", "es", "LessonRun"),
        ("#lang=pt-br&Lesson=Castling&", "board", "pt_BR", "LessonRun"),
        ("#practice=knight&lang=pt", "board", "pt", "Practice"),
        ("#play=chess", "board", "es", "Game"),
        ("#play=pawn-war", "board", "es", "Game"),
        ("#play=free-board", "board", "es", "FreeBoard"),
        ("#exam&lang=es", "board", "es", "Exam"),
        ("#lesson=rook&fbclid=1", "board", "es", "LessonRun"),
    ],
)
def test_a_link_opens_at_once_on_a_first_visit(tab, end, screen, language, activity):
    one = tab(end)
    assert (one.frame.name, one.frame.language, one.notice) == (screen, language, "")
    if activity:
        assert type(one.bridge.app.session.visits[-1].screen.func.__self__.activity).__name__ == activity
        assert one.send(Go.BACK).frame.name == "home"


@pytest.mark.parametrize("end", ["lesson=torre", "lesson=", "practice=", "play=go", "lesson=../course", "<b>"])
def test_a_link_to_nothing_is_named_and_the_tutor_opens(tab, end):
    one = tab(f"#{end}&lang=pt")
    assert (one.frame.name, f"«{end}&lang=pt»" in one.notice) == ("home", True)


def test_a_link_waits_for_a_pupil_to_say_who_they_are(tab):
    tab("#lang=pt").teach().send(Clipboard("Ana\nRui"), Submit(""))
    one = tab("#lesson=knight")
    assert one.frame.name == "who"
    assert one.send(one.frame.page.numbered()[1].id).frame.header.title == "O cavalo"


def test_every_link_that_a_teacher_can_copy_opens(tab):
    teacher = tab("#lang=es").teach().send("homework")
    ids = [it.id for it in teacher.frame.page.numbered()]
    assert len(ids) == len(course().lessons) + len(TOPICS) + 1
    for name in ids[:4] + ids[-3:]:
        link = teacher.send(name).frame.page.groups[0].notes[0]
        teacher.send(Go.BACK)
        assert tab(link.removeprefix("https://site.test/"), log=[]).frame.name == "board", link


def test_a_success_comes_with_its_event_and_a_checkpoint_gives_what_the_log_does(tab):
    one = tab("#lesson=rook&lang=pt").solve()
    assert any('"attempt"' in batch for batch in one.log)
    checkpoint = one.seen, one.bridge.checkpoint()
    one.send(Go.BACK, "lesson-bishop", "next", *map(as_intent, solutions("bishop")[1]))
    replayed, resumed = tab(), tab(checkpoint=checkpoint)
    states = [(it.store.rows("SELECT * FROM log"), it.store.summary("f" * 32)) for it in (one, replayed, resumed)]
    assert (states[0] == states[1] == states[2], states[2][1].best["bishop"]["first-diagonals"]) == (True, 3)


@pytest.mark.parametrize(
    "damage", [lambda it: bytes(len(it)), lambda it: it[:63] + b"\x09" + it[64:], lambda it: it[:5000]]
)
def test_a_checkpoint_that_is_damaged_or_of_another_format_is_refused(tab, tmp_path, damage):
    launch = json.dumps({"batches": [], "firstLearner": "", "address": "", "device": {}})
    assert Bridge(tmp_path).start(launch, damage(tab("#lesson=rook").solve().bridge.checkpoint())) == "null"


def test_what_makes_no_sense_in_the_log_is_passed_over_and_a_log_without_its_start_keeps_the_rest(tab):
    log = tab("#lesson=rook&lang=pt").solve().log
    one = tab(log=["{", "[[1]]", "7", *log[1:]])
    assert one.bridge.app.session.learner.done("rook")["first-star"] == 3


def test_tabs_that_write_in_turn_agree_with_a_replay(tab):
    one, other = tab("#lesson=rook&lang=pt"), tab("#lesson=rook&lang=pt")
    for it in (one, other, one):
        it.send("hint").solve().send("restart")
    other.send(Go.BACK)
    for it in (one, other):
        kept = it.store.summary("f" * 32)
        it.store.write(summaries.replay)
        assert (it.store.summary("f" * 32), it.store.pupils()) == (kept, ["f" * 32])


def test_a_pupil_who_is_deleted_in_one_tab_does_not_come_back_from_another(tab):
    teacher = tab("#lang=pt").teach().send(Clipboard("Zulmira\nAna\nRui"), Submit(""))
    (zulmira,) = (it.id for it in pupils.pupils(teacher.store) if it.name == "Zulmira")
    stale = tab("#lesson=rook").send(f"pupil-{zulmira}")
    pupils.delete(teacher.store, zulmira)
    teacher.send(Go.BACK)
    stale.solve().send(Go.BACK, "say")
    assert (stale.frame.name, len(stale.frame.page.numbered())) == ("who", 2)
    assert [it for it in teacher.log if "Zulmira" in it or '"attempt"' in it] == []
    assert b"Zulmira" not in teacher.bridge.checkpoint() + stale.bridge.checkpoint()


def test_progress_leaves_as_a_class_file_and_takes_the_place_of_a_learner_who_has_done_nothing(tab):
    file = tab("#lesson=rook&lang=es").solve().send("settings", "save-progress", Submit(" Inés ")).file
    other = tab("#lang=pt", log=[]).send("settings", File("notas.xadrez", b"nada"))
    assert "notas.xadrez não é um ficheiro de turma" in other.notice
    other.send(File("renamed.bin", file.data))
    assert (file.name, other.frame.name, other.frame.header.trophies.stars) == ("progreso-Inés.xadrez", "home", 3)
    assert other.send(File("turma.xadrez", (RELEASE / "turma.xadrez").read_bytes())).frame.name == "who"


def test_a_pupils_file_has_nothing_of_the_others_and_each_page_reads_a_file_as_what_it_asked_for(tab):
    teacher = tab("#lang=es").teach().send("list", File("nombres", b"Zulmira\nRui"), Submit(""))
    assert "no es un archivo de clase" in teacher.send("merge", File("nombres.txt", b"Ana")).notice
    assert teacher.send(Go.BACK, "own", File("nombres.txt", b"Ana")).frame.name == "own_files"
    pupil = tab()
    assert "save-progress" not in [it.id for it in pupil.send("settings").frame.page.numbered()]
    (rui,) = (it.id for it in pupils.pupils(pupil.store) if it.name == "Rui")
    name, data = pupil.send(Go.BACK, f"pupil-{rui}", "settings", "save-progress").file
    assert (name, b"Rui" in data, b"Zulmira" in data) == ("progreso-Rui.xadrez", True, False)


def test_a_teachers_lesson_reaches_other_tabs_and_is_handed_back_when_removed(tab):
    text = lesson_text("white: Ra1 | goal: stars | stars: a5").encode()
    teacher = tab("#lang=pt").teach().send("own", File("ação.yaml", text))
    assert teacher.notice.endswith("já está no caminho.")  # With no word of a file to edit.
    assert tab("#lesson=own/a%C3%A7%C3%A3o").frame.name == "board"
    assert teacher.send("remove-ação.yaml", "yes").file == ("ação.yaml", text)
    assert "own/ação" not in tab().bridge.app.session.library.course.lessons


def test_a_lesson_made_in_the_editor_reaches_other_tabs(tab):
    teacher = tab("#lang=es").teach().send("own", "new", Submit("Mates"), "add", Clipboard("6k1/5ppp/8/8/8/8/8/R5K1 w"))
    teacher.send("compose", "choice-mate-1", Submit("¡Ya!"))
    (own,) = tab().bridge.app.session.library.own
    assert tab(f"#lesson={own.id}").frame.page.prompt == "¡Ya!"


def test_a_pdf_asks_for_its_libraries_and_says_so_if_they_have_not_come(tab, monkeypatch):
    teacher = tab("#lang=es").teach().send("print")
    with monkeypatch.context() as without:
        without.setattr(sys, "path", [it for it in sys.path if "site-packages" not in it])
        for name in [it for it in sys.modules if it.startswith(("tutor.paper.", "fpdf"))]:
            without.delitem(sys.modules, name)
        assert "necesita internet" in teacher.send("summary").notice
    assert (teacher.send("summary").file.data[:4], Signal.FETCH_PAPER in teacher.cues) == (b"%PDF", True)


def test_an_unexpected_error_leads_home_with_an_apology(tab, monkeypatch, capsys):
    one = tab("#lesson=rook&lang=es")
    monkeypatch.setattr("tutor.course.run.LessonRun.act", lambda *_: 1 / 0)
    assert (one.send("hint").frame.name, "ZeroDivisionError" in one.notice) == ("home", True)
    assert "Traceback" in capsys.readouterr().err


def test_a_language_with_no_voice_is_told_once_and_the_systems_look_is_only_a_default(tab):
    one = tab("#lang=es", voices=["pt"], is_dark=True, is_calm=True).send("settings")
    assert (one.frame.preferences.theme, one.frame.preferences.motion) == ("dark", False)
    assert "no tiene una voz propia" in one.send("voice-on").notice
    assert (one.send("theme-light").notice, one.send("to-pt").notice) == ("", "")
    assert tab(is_dark=True).frame.preferences.theme == "light"
