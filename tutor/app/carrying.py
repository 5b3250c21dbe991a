"""In a browser's settings: progress that leaves as a class file and comes back as one, and the licences."""

from functools import partial
from pathlib import Path

from tutor.app.forms import cancel_or, one_line
from tutor.app.frames import HandOver
from tutor.app.pages import Button, Field, Group
from tutor.app.saving import numbered, save
from tutor.app.session import Session, Showing
from tutor.records import pupils
from tutor.records.events import SUFFIX
from tutor.records.exchange import export, merge
from tutor.records.learner import Learner
from tutor.resources import ROOT
from tutor.text import InputError, msg, pmsg

_TITLE = msg("Your progress")


def progress_group(session: Session) -> Group:
    """A whole class is saved from the teacher's page."""

    def begin() -> None:
        if _name(session):
            save(session, partial(_write, session))
        else:
            session.show(own_name, session)

    bring = session.file_button(msg("Open a file"))
    if session.learner.is_host:
        return session.group(_TITLE, bring)
    note = msg("It is kept only in this browser. Save it in a file to keep it safe, or to take it to another device.")
    keep = session.button("save-progress", msg("Save in a file"), "save", begin)
    return session.group(_TITLE, keep, bring, notes=[note])


def own_name(session: Session) -> Showing:
    """Asks for a name before saving, since a teacher could not otherwise tell one pupil's homework from another's."""

    def go_on(name: str) -> None:
        learner = session.learner
        if name := pupils.tidy(name)[: pupils.LONGEST_NAME]:
            pupils.edit(learner.store, learner.id, name, pupils.as_pupil(learner.id, learner.profile).picture)
            learner.profile = learner.store.profiles([learner.id])[0]
        session.back()
        save(session, partial(_write, session))

    question = msg("If the file is for your teacher, type your name.")
    field = Field(session.say(msg("Name")), pupils.LONGEST_NAME)
    return one_line(session, _TITLE, question, field, cancel_or(session, msg("Save"), "save"), go_on)


def take_progress(session: Session, path: Path) -> bool:
    """Merges a class file of any name, and signs in afresh, since the file may change who is here."""

    def work() -> None:
        if not path.stat().st_size:
            raise InputError(msg("{file} is empty. Save it again on the device that it came from.", file=path.name))
        merged = merge(session.learner.store, [path])
        session.sign_in(Learner(session.learner.store))
        session.tell(merged.sentence() if session.learner.is_host else msg("Your progress is here now."))

    session.slowly(work)
    return True


def licences_button(session: Session) -> Button:
    def hand_over() -> None:
        session.cues.append(HandOver("licences.txt", (ROOT / "licences.txt").read_bytes()))

    return session.button("licences", msg("Licences"), "book", hand_over)


def _name(session: Session) -> str:
    return pupils.as_pupil(session.learner.id, session.learner.profile).name


def _write(session: Session, folder: Path) -> Path:
    stem = session.language.plain(pmsg("file name", "progress {name}", name=_name(session)))
    export(session.learner.store, path := next(numbered(folder, stem, SUFFIX)), only=session.learner.id)
    return path
