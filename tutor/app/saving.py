"""Choosing where to save a file, and making PDFs. Their library is imported when the first is asked for."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from itertools import count
from pathlib import Path

from tutor.app.device import Folder
from tutor.app.frames import HandOver, Signal
from tutor.app.pages import Group
from tutor.app.session import Session, Showing, sheet
from tutor.files import write_new
from tutor.language.language import Language
from tutor.paper.sizes import PAPERS, usual_paper
from tutor.records.events import HOST
from tutor.text import Listed, Words, is_mark, msg, pmsg

Saver = Callable[[Path], Path]
"""Writes a file in a folder, and gives its path."""
_PAPER = "room/paper"


def folders(session: Session, *suffixes: str) -> list[Folder]:
    return [] if session.desk is None else session.desk.folders(session.learner.path.parent, suffixes)


def look_again(session: Session, *notes: Words, lead: Sequence[Words] = ()) -> Group:
    """The folders are read for each frame, so the button only says which they are."""

    def look() -> None:
        session.tell(
            msg("The tutor has looked in: {places}.", places=Listed(tuple(it.title for it in folders(session))))
        )

    button = session.button("look", msg("Look for a USB stick"), "restart", look)
    how = msg("Plug the stick in first.")
    return session.group(msg("Somewhere else?"), button, notes=[*lead, how, *notes])


def save(session: Session, saver: Saver) -> None:
    def hand_over() -> None:
        path = saver(session.spool())
        session.cues.append(HandOver(path.name, path.read_bytes()))
        if session.is_in_browser:
            session.tell(msg("Look for {file} among your downloads.", file=path.name))

    if session.desk is None:
        session.slowly(hand_over)
    else:
        session.show(saving, session, saver)


def saving(session: Session, saver: Saver) -> Showing:
    def place(it: Folder) -> Group:
        def work() -> None:
            path = saver(it.path)
            session.back()
            session.tell(msg("Saved as {file}.", file=str(path)))

        button = session.button(f"place-{it.path}", msg("Save here"), "save", lambda: session.slowly(work))
        return session.group(it.title, button, notes=[str(it.path)])

    return sheet(msg("Save where?"), (*map(place, folders(session)), look_again(session)))


def write_document(session: Session, folder: Path, stem: str, suffix: str, data: bytes) -> Path:
    path = write_new(numbered(folder, stem, suffix), data)
    if session.desk is not None:
        session.desk.open_in_viewer(path)
    return path


def numbered(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    stem = "-".join("".join(it if it.isalnum() or is_mark(it) else " " for it in stem).split())[:60]
    return (folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))


def paper_size(session: Session) -> str:
    """The teacher's choice, which travels with the class, or else the region's."""
    chosen = session.learner.store.setting(HOST, _PAPER)
    return next((it for it in PAPERS if it == chosen), None) or usual_paper()


def choose_paper(session: Session, paper: str) -> None:
    session.learner.store.set(HOST, _PAPER, paper)


def save_pdf(session: Session, name: Words, pupils: Sequence[str], make: Callable[[Language, str], bytes]) -> None:
    """``make`` is given the size of the paper too."""
    language = session.language

    def write(folder: Path) -> Path:
        return write_document(session, folder, language.plain(name), ".pdf", make(language, paper_size(session)))

    save_paper(session, pupils, write)


def save_paper(session: Session, pupils: Sequence[str], saver: Saver) -> None:
    """``pupils`` are the names that it prints, for a warning about letters that the typeface lacks."""

    def write(folder: Path) -> Path:
        from tutor.paper.letters import misprints

        path = saver(folder)
        session.tell(*misprints(pupils)[:3])
        return path

    if session.is_in_browser:
        session.cues.append(Signal.FETCH_PAPER)
    save(session, write)


def save_diploma(session: Session, name: str, day: date) -> None:
    def make(language: Language, paper: str) -> bytes:
        from tutor.paper.diploma import diploma

        return diploma(name, day, language, paper)

    save_pdf(session, pmsg("file name", "diploma {name}", name=name), [name], make)


def save_certificates(session: Session, earned: Sequence[tuple[str, int]], of: Words | str) -> None:
    """For names and numbers of units. ``of`` tells the file from others."""

    def make(language: Language, paper: str) -> bytes:
        from tutor.paper.diploma import certificates

        return certificates(earned, session.library.course, date.today(), language, paper)

    save_pdf(session, pmsg("file name", "certificates {of}", of=of), [name for name, _ in earned], make)
