"""The class folder as a teacher and the pupils meet it."""

import shutil
from contextlib import closing

import pytest

from tests.app.room import Computer, wiped_afterwards
from tests.support import RELEASE
from tutor.app.frames import Notice, Signal
from tutor.app.intents import File, Go, Submit
from tutor.records.learner import Learner
from tutor.records.pupils import pupils


@pytest.fixture
def stick(tmp_path):
    (path := tmp_path / "PEN").mkdir()
    return path


@pytest.fixture
def teacher(tmp_path, stick):
    """Who has tried a lesson first."""
    with closing(Computer(tmp_path / "teacher", stick, "es")) as it:
        it.send("start")
        it.solve("rook", 2)
        it.send(Go.BACK)
        it.teach().add_list("Ana Sá;5A", "Rui Luz;5A")
        it.choose_folder()
        yield it


@pytest.fixture
def ana(tmp_path, stick, teacher):
    with closing(Computer(tmp_path / "pc", stick)) as it:
        it.send(it.frame.obvious)
        it.tap("Ana Sá")
        yield it


def done(computer, name="Ana Sá"):
    (pupil,) = (it for it in pupils(computer.store) if it.name == name)
    return Learner(computer.store, who=pupil.id).done("rook")


def test_a_wiped_computer_gets_the_class_and_the_rooms_settings_in_one_tap(tmp_path, stick, teacher):
    teacher.send("room", "sound-all", "fullscreen-all", Go.BACK)
    teacher.wait(60)
    with closing(Computer(tmp_path / "pc", stick)) as pc:
        assert (pc.frame.name, pc.frame.language) == ("class_found", "pt")
        pc.send(pc.frame.obvious)
        assert [it.label for it in pc.page.numbered()] == ["Ana Sá", "Rui Luz"]
        pc.tap("Ana Sá")
        now = pc.frame.preferences
        assert (pc.frame.name, pc.frame.language, now.sound, now.fullscreen) == ("home", "es", False, True)
        pc.send("settings", "sound-on")
        assert pc.frame.preferences.sound
        pc.send(Go.BACK, "switch")
        pc.tap("Ana Sá")
        assert not pc.frame.preferences.sound


def test_the_teachers_own_try_is_no_pupil_and_is_not_lost(teacher):
    assert [it.name for it in pupils(teacher.store)] == ["Ana Sá", "Rui Luz"]
    teacher.send("tryout", Submit("Eva"))
    assert len(done(teacher, "Eva")) >= 2


def test_work_reaches_the_teachers_page_while_pupils_work(teacher, ana):
    ana.solve("rook", 2)
    ana.wait(60)
    assert teacher.wait(60) == [] and done(teacher) == done(ana) != {}
    assert teacher.session.visits[-1].screen.args[0].everyone.rows[0].standings


def test_the_days_lesson_reaches_a_pupil_who_is_at_home(teacher, ana):
    teacher.send("today", "lesson-pawn")
    teacher.wait(60)
    ana.wait(60)
    assert ana.session.learner.today == ("pawn",)


def test_without_the_stick_nobody_is_stopped_and_closing_warns(stick, teacher, ana):
    away = stick.rename(stick.with_name("away"))
    ana.solve("rook", 2)
    assert ana.wait(60) == [] and ana.frame.name == "board"
    assert not ana.leave() and str(stick) in ana.frame.cues[-1].text
    assert [it.kind for it in ana.send("retry") if isinstance(it, Notice)] == ["complaint"]
    away.rename(stick)
    assert Signal.CLOSE in ana.wait(60)
    teacher.wait(60)
    assert done(teacher) == done(ana) != {}


def test_closing_twice_is_allowed_and_the_work_waits_for_the_next_start(tmp_path, stick, teacher):
    with closing(Computer(tmp_path / "pc", stick)) as pc:
        pc.send(pc.frame.obvious)
        pc.tap("Ana Sá")
        away = stick.rename(stick.with_name("away"))
        pc.solve("rook", 1)
        assert (pc.leave(), pc.leave()) == (False, True)
    assert str(stick) in pc.session.say(pc.store.notice)
    away.rename(stick)
    Computer(tmp_path / "pc", stick).close()
    teacher.wait(60)
    assert done(teacher) == pc.session.learner.done("rook") != {}


def test_with_nothing_unsaved_a_missing_stick_is_no_reason_to_warn(stick, ana):
    ana.wait(60)
    stick.rename(stick.with_name("away"))
    assert ana.leave()


def test_a_stick_is_found_under_another_letter_and_an_empty_place_is_not_taken_for_it(stick, ana):
    folder = ana.session.class_folder.path
    moved = stick.rename(stick.with_name("F"))
    folder.mkdir(parents=True)
    ana.solve("rook", 1)
    ana.wait(60)
    assert list(folder.iterdir()) == []
    ana.session.desk.folder = moved
    assert any(isinstance(it, Notice) for it in ana.wait(60))
    assert ana.session.class_folder.path == moved / folder.name and ana.leave()


def test_a_stick_that_comes_late_is_offered_and_a_no_holds_until_the_next_start(tmp_path, stick, teacher):
    away = stick.rename(stick.with_name("away"))
    with closing(Computer(tmp_path / "pc", stick)) as pc:
        pc.send("start")
        away.rename(stick)
        pc.wait(5)
        pc.send("alone")
        pc.wait(60)
        assert pc.frame.name == "home"
        assert "class_found" in [it.name for it in pc.frames]
    with closing(Computer(tmp_path / "pc", stick)) as pc:
        assert pc.frame.name == "class_found"


def test_a_computer_with_pupils_of_its_own_gives_them_to_no_stick_unasked(tmp_path, stick, teacher):
    shutil.copytree(RELEASE / "folder", tmp_path / "pc")
    with closing(Computer(tmp_path / "pc", stick)) as pc:
        assert pc.frame.name == "who"
        pc.teach().choose_folder()
        assert pc.session.class_folder.path == teacher.session.class_folder.path


def test_the_first_releases_class_file_is_offered_too(tmp_path, stick):
    shutil.copy(RELEASE / "turma.xadrez", stick)
    with wiped_afterwards(tmp_path / "pc", stick) as pc:
        pc.send(pc.frame.obvious)
        assert pc.frame.name == "who"


def test_a_folder_can_be_typed_or_dropped(tmp_path, teacher):
    (share := tmp_path / "share").mkdir()
    teacher.send("folder", "stop", "type", Submit(str(tmp_path / "nowhere")))
    assert "nowhere" in teacher.notice and teacher.session.class_folder.path is None
    teacher.send(Submit(f'"{share}"'))
    assert teacher.frame.name == "teacher" and len(list(share.iterdir())) == 1
    (inner,) = (tmp_path / "PEN").iterdir()
    teacher.send("folder", "stop", File(str(inner.parent)))
    assert str(inner) in teacher.notice and teacher.session.class_folder.path is None
    teacher.send(File(str(inner)))
    assert teacher.session.class_folder.path == inner
