"""A school year, through the application: two classes, three computers that are wiped every night, and one stick."""

import os
import shutil
import time
from collections import defaultdict
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime, timedelta

from tests.app.room import Computer
from tutor.app.intents import Clipboard, Go, MovePiece, Submit
from tutor.records import intact
from tutor.records.learner import Learner
from tutor.records.pupils import pupils

CLASSES = {"3.º A": ["Ana Sá", "Rui Luz", "王小明"], "4.º B": ["Ana Sá", "Eva Melo", "Ivo Reis"]}
LESSONS = ["rook", "bishop", "queen", "knight"]
ATTEMPTS = "SELECT id, learner, time, body FROM events WHERE kind = 'attempt'"


class School:
    def __init__(self, root, monkeypatch):
        self.root, self.today = root, datetime(2030, 9, 16, 9)
        self.stick = root / "pocket"
        self.stick.mkdir()
        self.made = set()
        """Every attempt that any computer has had before it was wiped."""
        self.stars = defaultdict(dict)
        ticks = iter(range(10**9))
        monkeypatch.setattr("time.time", lambda: self.today.timestamp() + next(ticks) / 1000)
        monkeypatch.setattr("time.time_ns", lambda: int(time.time() * 1e9))
        monkeypatch.setattr(Learner.__init__, "__defaults__", (time.time,))
        monkeypatch.setattr("tutor.records.backup.put_away", lambda *_, **__: None)
        mark = intact.mark
        monkeypatch.setattr(intact, "mark", lambda path: (mark(path), os.utime(path, (time.time(),) * 2)))

    def plug_into(self, name):
        self.stick = self.stick.rename(self.root / name)

    def start(self, stack, number):
        self.plug_into(f"usb{number}")
        stack.callback(shutil.rmtree, data := self.root / f"pc{number}")
        return stack.enter_context(closing(Computer(data, self.stick)))

    def enter(self, stack, number):
        """The one tap."""
        pc = self.start(stack, number)
        assert pc.frame.name == "class_found"
        pc.send(pc.frame.obvious)
        assert pc.frame.name == "who"
        return pc

    def shut(self, pc, number):
        self.plug_into(f"usb{number}")
        assert pc.leave()
        self.made |= set(pc.store.rows(ATTEMPTS))

    @contextmanager
    def teacher(self):
        with ExitStack() as stack:
            yield (pc := self.enter(stack, 0).teach())
            self.shut(pc, 0)

    @contextmanager
    def period(self, group, names):
        """The stick goes round at the start and at the end. Each day a pupil sits at another computer."""
        self.today += timedelta(days=25)
        turn = self.today.day % 3
        with ExitStack() as stack:
            room = [self.enter(stack, number) for number in range(3)]
            self.plug_into("pocket")
            for pc, name in zip(room, names[turn:] + names[:turn], strict=True):
                (pupil,) = (it for it in pupils(pc.store) if (it.name, it.group) == (name, group))
                pc.send(f"pupil-{pupil.id}")
                assert {it: pc.session.learner.done(it) for it in self.stars[pupil.id]} == self.stars[pupil.id]
            yield room
            for number, pc in enumerate(room):
                self.shut(pc, number)
                learner = pc.session.learner
                self.stars[learner.id] = {it: learner.done(it) for it in pc.session.library.course.lessons}
            assert not {"gate", "welcome"} & {it.name for pc in room for it in pc.frames[1:]}


def rows(classes):
    return [f"{name};{group}" for group, names in classes.items() for name in names]


def assign(teacher, group, lesson):
    teacher.send("today", f"class-{group}", "clear", f"lesson-{lesson}", Go.BACK)


def pull_out_in_mid_write(school, pc, monkeypatch):
    def pull(draft):
        draft.write_bytes(draft.read_bytes()[:5000])
        school.plug_into("pocket")
        raise OSError(5, "")

    school.plug_into("usb1")
    with monkeypatch.context() as patch:
        patch.setattr(intact, "mark", pull)
        patch.setattr("tutor.files._release", lambda lock, held: os.close(held))
        pc.wait(60)


def test_a_year_loses_nothing_and_doubles_nobody(tmp_path, monkeypatch):
    school = School(tmp_path, monkeypatch)
    with ExitStack() as stack:
        teacher = school.start(stack, 0)
        teacher.send("start")
        teacher.solve("rook", 1)
        teacher.send(Go.BACK)
        teacher.teach().add_list(*rows(CLASSES))
        teacher.choose_folder()
        assert teacher.leave()

    for lesson in LESSONS:
        with school.teacher() as teacher:
            assign(teacher, "3.º A", lesson)
        for group, names in CLASSES.items():
            with school.period(group, names) as room:
                for pc in room:
                    assert pc.session.learner.today == ((lesson,) if group == "3.º A" else ())
                    pc.solve(lesson, 2)
                if (lesson, group) == ("bishop", "4.º B"):
                    pull_out_in_mid_write(school, room[1], monkeypatch)
                    assert len(list(school.stick.rglob("*.tmp"))) == 1
                    assert (room[1].frame.name, room[1].leave(), room[1].frame.name) == ("board", False, "unsaved")
                    school.plug_into("usb1")
                    room[1].send("retry")

    with school.teacher() as teacher:
        teacher.send("own", "new", Submit("Mate no corredor"), "add", Clipboard("6k1/5ppp/8/8/8/8/8/R5K1 w"))
        teacher.send("compose", "choice-mate-1", Submit("Dá mate com a ♖."), Go.BACK, Go.BACK, Go.BACK)
        assign(teacher, "4.º B", teacher.session.library.own[0].id)
    with school.period("4.º B", CLASSES["4.º B"]) as room:
        for pc in room[:2]:
            pc.send(pc.frame.obvious)
            assert pc.page.prompt == "Dá mate com a ♖."
            pc.send(MovePiece("a1", "a8"))
    with school.teacher() as teacher:
        teacher.send("class-4.º B", "done")
        ((title, _, notes),) = teacher.page.groups
        assert (title, "2 de 3" in notes[0], f"{school.today:%d/%m/%Y}" in notes[1]) == ("Mate no corredor", True, True)

    # In September one class is promoted, the other comes in a new list, and a new child takes a namesake's place.
    school.today, before = datetime(2031, 9, 15, 9), set(school.stars)
    september = {"4.º A": CLASSES["3.º A"], "5.º B": CLASSES["4.º B"], "3.º A": ["Rui Luz", "Leo Paz", "Mia Sol"]}
    with school.teacher() as teacher:
        teacher.send("classes", "promote-3.º A", Submit("4.º A"), Go.BACK)
        for _ in range(2):
            teacher.add_list(*rows(september))
            if teacher.frame.name == "same_pupils":
                teacher.send(Submit(""))
            everyone = pupils(teacher.store)
            assert sorted(f"{it.name};{it.group}" for it in everyone) == sorted(rows(september))
    assert {it.id for it in everyone if it.group != "3.º A"} == before
    for group, names in september.items():
        with school.period(group, names) as room:
            for pc in room:
                assert bool(pc.session.learner.done("knight")) == (group != "3.º A")
                pc.solve("pawn", 1)

    with school.teacher() as teacher:
        attempts = teacher.store.rows(ATTEMPTS)
        assert set(attempts) == school.made and len({it[1:] for it in attempts}) == len(attempts) > 70
        assert {it[1] for it in attempts} == {it.id for it in everyone}
    (folder,) = school.stick.iterdir()
    assert [it.suffix for it in folder.iterdir()] == [".xadrez"] * 3
