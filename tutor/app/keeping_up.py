"""What a pupil sees of the class folder: the offer of one that is found, its news, and a warning on closing."""

from functools import partial

from tutor.app.class_folder import ClassFolder
from tutor.app.device import Folder
from tutor.app.frames import Signal
from tutor.app.pages import Portrait, Sheet
from tutor.app.session import Session, Showing
from tutor.records.events import HOST
from tutor.records.learner import Learner
from tutor.text import Text, msg

_MOST_OFFERED = 3
_WARNING = msg("**Some work is only on this computer.** Tell the teacher.")
_CLASS = (Portrait("N", "#2A9D8F"), Portrait("Q", "#F28C28"), Portrait("R", "#3D7DD8"))


def keep_up(session: Session, *, scripted: bool) -> bool:
    """Does what is due, and says whether there is something new to show."""
    folder, is_home = session.class_folder, session.is_at_first_screen
    if folder is None:
        return False
    if folder.path is None:
        return is_home and folder.is_wanted and folder.is_due and _offer(session, folder, scripted=scripted)
    has_news = False
    if folder.is_due and not session.is_showing(unsaved):
        folder.sync()
        if has_news := folder.has_arrived:
            session.tell(msg("The class folder is up to date."))
    if is_home and (changed := folder.shared.changed):
        if session.learner.is_host or {HOST, session.learner.id} & changed or not session.learner.has_company:
            session.renew_learner()
            has_news = True
        changed.clear()
    return has_news


def _offer(session: Session, folder: ClassFolder, *, scripted: bool) -> bool:
    if not (found := folder.newly_found()):
        return False
    from tutor.records.folder import is_looked_after
    from tutor.records.tryouts import is_unclaimed

    # Answers that were written in advance do not expect the question for a file that was merely saved.
    found = [it for it in found if not scripted or any(map(is_looked_after, it.files))]
    if not (found and is_unclaimed(session.learner.store)):  # Pupils are put on a stick only by a teacher.
        return False
    session.show(class_found, session, folder, found[:_MOST_OFFERED])
    session.cues.append(Signal.PERFORM)
    return True


def class_found(session: Session, folder: ClassFolder, found: list[Folder]) -> Showing:
    def enter(place: Folder) -> None:
        folder.choose(place.path, writing=False)
        folder.shared.changed.clear()
        learner = Learner(session.learner.store)
        if learner.language is None:
            Learner(learner.store, who=HOST).choose_language(session.language.code)
        session.sign_in(Learner(learner.store))

    def label(place: Folder) -> Text:
        return msg("Enter: {name}", name=place.path.name or place.title) if len(found) > 1 else msg("Enter the class")

    title = msg("A class was found: {place}", place=found[0].title)
    question = msg("**Are you here for the chess class?**")
    buttons = [
        session.button(
            f"enter-{at}", label(it), "people", partial(session.slowly, partial(enter, it)), "plain" if at else "gold"
        )
        for at, it in enumerate(found)
    ]
    # A no may be a slip, so the next start asks again.
    alone = session.button("alone", msg("I have no class"), "book", session.back)
    page = Sheet((session.group(question, alone, *reversed(buttons)),), "question", _CLASS)
    return Showing(page, title, (question, msg("To begin, press the big yellow button.")), buttons[0].id)


def may_close(session: Session) -> bool:
    """Saves. If that fails it puts up a warning, and whoever then closes again is let go."""
    folder = session.class_folder
    if folder is None or folder.path is None or session.is_showing(unsaved):
        return True
    session.do_chores()
    session.close_down_to(1)  # Leaving an exercise is recorded too.
    folder.sync(thorough=True)
    if folder.trouble is None or not folder.is_unsaved:
        return True
    session.show(unsaved, session, folder)
    session.tell(folder.trouble)
    return False


def finish(session: Session) -> None:
    """For an end that asked nobody. The warning is left with the store's other notices."""
    if (folder := session.class_folder) is not None:
        folder.sync()
        if folder.is_unsaved:
            session.learner.store.notice = msg("{warning} {problem}", warning=_WARNING, problem=folder.trouble or "")


def unsaved(session: Session, folder: ClassFolder) -> Showing:
    def close() -> None:
        session.cues.append(Signal.CLOSE)

    def is_saved() -> bool:
        folder.sync(thorough=True)
        if folder.trouble is None:
            close()
        return folder.trouble is None

    def retry() -> None:
        if not is_saved() and folder.trouble is not None:
            session.tell(folder.trouble, kind="complaint")

    def watch() -> bool:
        return folder.trouble is not None and folder.is_due and is_saved()

    title = msg("Not saved yet")
    buttons = (
        session.button("close", msg("Close anyway"), "no", close, "grave"),
        session.button("retry", msg("Try again"), "restart", retry, "primary"),
    )
    page = Sheet((session.group(_WARNING, *buttons),), "question")
    return Showing(page, title, (title, _WARNING), "retry", on_idle=watch)
