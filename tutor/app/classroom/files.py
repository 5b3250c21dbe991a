"""Saving the class, and choosing which files to read."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tutor.app.classroom.room import Room, short
from tutor.app.device import Folder
from tutor.app.forms import cancel
from tutor.app.pages import Button
from tutor.app.saving import folders, look_again, numbered
from tutor.app.session import Showing, sheet
from tutor.records.events import SUFFIX
from tutor.records.exchange import BadFileError, DamagedError, export, merge
from tutor.text import msg, nmsg, pmsg

CHOOSE = msg("Choose a file")
_MOST_FILES = 12


def file_buttons(room: Room, folder: Folder, pick: Callable[[Path], object]) -> list[Button]:
    files = folder.files[:_MOST_FILES]
    names = [it.name for it in files]
    return [room.session.button(f"file-{it}", short(it.name, names), "file", partial(pick, it)) for it in files]


def save_class(room: Room, folder: Path) -> Path:
    """One file on a stick gathers every computer's results. One that cannot be added to is passed over."""
    for path in numbered(folder, room.session.language.plain(pmsg("file name", "class")), SUFFIX):
        try:
            export(room.store, path)
            break
        except BadFileError:
            room.session.tell(msg("{file} could not be read, and was left as it is.", file=path.name))
    return path


def merging(room: Room) -> Showing:
    def take(path: Path) -> bool:
        """The page stays for the next file, and a messenger may have changed a file's suffix."""
        merge_files(room, [path])
        return True

    session, groups, title = room.session, [], msg("Merge class files")
    if session.is_in_browser:
        how = msg("Choose one class file, or several. Nothing that is here is lost.")
        choose = session.group(msg("Other devices"), session.file_button(CHOOSE, "primary"), notes=[how])
        return sheet(title, [choose])._replace(on_file=take)
    for folder in (it for it in folders(session, SUFFIX) if it.files):
        buttons = file_buttons(room, folder, lambda path: merge_files(room, [path], close=1))
        if len(folder.files) > 1:
            label = nmsg("Merge the file", "Merge all {n} files", len(folder.files))
            deed = partial(merge_files, room, folder.files, close=1)
            buttons.append(session.button(f"all-{folder.path}", label, "swap", deed, "primary"))
        groups.append(session.group(folder.title, *buttons))
    none = [] if groups else [msg("No class file was found.")]
    last = look_again(session, msg("You can also drop a file on this window."), lead=none)
    return sheet(title, (*groups, last))


def merge_files(room: Room, paths: Sequence[Path], *, close: int = 0, salvage: bool = False) -> None:
    def work() -> None:
        try:
            merged = merge(room.store, paths, rescue=salvage)
        except DamagedError as error:
            room.session.show(
                rescue, room, error.path, partial(merge_files, room, paths, close=close + 1, salvage=True)
            )
        else:
            room.changed(*merged.remarks[:2], merged.sentence(), close=close)

    room.session.slowly(work)


def rescue(room: Room, path: Path, go_on: Callable[[], None]) -> Showing:
    session, title = room.session, msg("Damaged file")
    notes = [
        msg("{file} is damaged. Nothing was changed.", file=short(path.name)),
        msg("The tutor can merge the parts that are sound. The file itself stays as it is."),
    ]
    buttons = session.button("rescue", msg("Merge what is sound"), "swap", go_on, "primary"), cancel(session)
    return sheet(title, (session.group(title, notes=notes), session.group(msg("Merge class files"), *buttons)))
