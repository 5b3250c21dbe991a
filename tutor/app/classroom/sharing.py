"""The teacher's pages on the class folder, and on what holds for the whole room."""

import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tutor.app.class_folder import ClassFolder
from tutor.app.classroom.files import merging, save_class
from tutor.app.classroom.room import Room
from tutor.app.forms import cancel_or, one_line
from tutor.app.pages import Field, Group
from tutor.app.saving import folders, look_again, save
from tutor.app.session import Showing, sheet
from tutor.failures import unwritable
from tutor.records.events import HOST, ROOM
from tutor.records.folder import refuse_if_one_level_up
from tutor.records.learner import room_rules
from tutor.text import InputError, Words, msg, pmsg

_FOLDER, _ROOM = msg("Class folder"), msg("Sound and screen in the room")
_OWN_CHOICE = msg("Each pupil chooses")
_RULES = {
    "sound": (msg("Sound"), False, msg("No sound"), "mute"),
    "fullscreen": (msg("Screen"), True, msg("Full screen"), "expand"),
}
_LONGEST_PATH = 260


def sharing_group(room: Room) -> Group:
    session, folder = room.session, room.session.class_folder
    rules = session.button("room", _ROOM, "settings", partial(session.show, room_page, room))
    by_hand = (
        session.button("export", msg("Save the class"), "save", partial(save, session, partial(save_class, room))),
        session.button("merge", msg("Merge class files"), "swap", partial(session.show, merging, room)),
    )
    if folder is None:
        how = msg("Save the class on each device, and merge the files here or in the tutor on a computer.")
        return session.group(msg("Other devices"), *by_hand, rules, notes=[how])
    lead = session.button("folder", _FOLDER, "folder", partial(session.show, folder_page, room, folder))
    return session.group(msg("Other computers"), lead, rules, *by_hand, notes=_state(folder))


def take_news(room: Room) -> bool:
    """From the other computers, while the teacher's page is in view."""
    folder = room.session.class_folder
    if folder is None or folder.path is None or not folder.shared.changed:
        return False
    folder.shared.changed.clear()
    room.read()
    return True


def share_language(room: Room) -> None:
    """So that a wiped computer need not ask."""
    if room.session.class_folder is not None and room.session.class_folder.path is not None:
        _keep_language(room)


def _keep_language(room: Room) -> None:
    if room.store.setting(HOST, f"{ROOM}language") != (code := room.session.language.code):
        room.store.set(HOST, f"{ROOM}language", code)


def _state(folder: ClassFolder) -> Iterator[Words]:
    if folder.path is None:
        yield msg(
            "Choose a class folder once, on a USB stick or on the network. Every computer then saves there by itself."
        )
        return
    if folder.trouble is not None:
        yield folder.trouble
    elif folder.saved_at is not None:
        hour = time.strftime("%H:%M", time.localtime(folder.saved_at))
        yield msg("Everything was saved at {time}, in {folder}.", time=hour, folder=str(folder.path))
    for name in folder.shared.unsound()[:3]:
        yield msg("{file} cannot be read whole. What is sound in it is in use.", file=name)


def folder_page(room: Room, folder: ClassFolder) -> Showing:
    def save_now() -> None:
        folder.sync(thorough=True)
        room.changed(folder.trouble or msg("The class folder is up to date."))

    def stop() -> None:
        folder.sync()
        folder.go_without()
        session.tell(msg("This computer no longer uses the folder. The pupils and their work stay here and there."))

    def dropped(path: Path) -> bool:
        if path.is_dir():
            _use(room, folder, path)
        return path.is_dir()

    session = room.session
    if folder.path is None:
        return sheet(_FOLDER, _choices(room, folder))._replace(on_file=dropped)
    how = msg("It is read and saved at the start, as pupils work, and on closing.")
    wiped = msg(
        "A wiped computer offers the class on its first screen, if the folder is "
        "on a USB stick, on a network drive or beside the program."
    )
    groups = (
        session.group(
            _FOLDER,
            session.button("now", msg("Save now"), "save", partial(session.slowly, save_now), "primary"),
            session.button("stop", msg("Stop using it"), "no", stop),
            notes=_state(folder),
        ),
        session.group(
            msg("How it works"),
            notes=[how, wiped, msg("One stick can go from computer to computer. Each says when it is up to date.")],
        ),
    )
    return sheet(_FOLDER, groups)


def _choices(room: Room, folder: ClassFolder) -> Iterator[Group]:
    session, found = room.session, folder.found()
    for it in found:
        use = session.button(
            f"use-{it.path}", msg("Use this class"), "people", partial(_use, room, folder, it.path), "primary"
        )
        yield session.group(it.title, use, notes=[str(it.path)])
    name = "-".join(session.language.plain(pmsg("file name", "chess class")).split())
    shared = [it.path for it in session.desk.shared_places()] if session.desk else []
    for it in folders(session):
        if it.path != room.store.path.parent and (path := it.path / name) not in (place.path for place in found):
            make = session.button(
                f"place-{path}", msg("Keep the class here"), "folder", partial(_use, room, folder, path)
            )
            apart = [] if it.path in shared else [msg("Other computers cannot usually reach this place.")]
            yield session.group(it.title, make, notes=[str(path), *apart])
    where = msg("Choose a place that is never wiped, and that the other computers can reach.")
    again = look_again(session, msg("You can also drop a folder on this window."), lead=[where])
    typed = session.button(
        "type", msg("Type the folder's address"), "keyboard", partial(session.show, folder_address, room, folder)
    )
    yield again._replace(buttons=(*again.buttons, typed))


def folder_address(room: Room, folder: ClassFolder) -> Showing:
    def use(text: str) -> None:
        if not (text := text.strip().strip("'\"")):
            raise InputError(how)
        if session.desk is None or (path := session.desk.named_file(text)) is None or not path.is_dir():
            raise InputError(msg("There is no folder {folder}. Check its address.", folder=text))
        _use(room, folder, path.absolute(), close=2)

    session, how = room.session, msg("Type or paste the folder's address.")
    field = Field(session.say(_FOLDER), _LONGEST_PATH)
    return one_line(session, _FOLDER, how, field, cancel_or(session, msg("Use this folder")), use)


def _use(room: Room, folder: ClassFolder, path: Path, close: int = 1) -> None:
    def work() -> None:
        try:
            path.mkdir(exist_ok=True)
        except OSError as error:
            raise unwritable(path, error) from None
        refuse_if_one_level_up(path)
        _keep_language(room)
        folder.choose(path, writing=True)
        folder.sync()  # Choosing may have set try-outs aside, which the other computers must learn.
        told = msg("From now on this computer saves the class in {folder} by itself.", folder=str(path))
        room.changed(told, close=close)

    room.session.slowly(work)


def room_page(room: Room) -> Showing:
    def choose(name: str, value: bool | None) -> None:
        room.store.set(HOST, ROOM + name, value)
        session.renew_learner()

    session, rules, groups = room.session, room_rules(room.store), []
    for name, (title, value, label, icon) in _RULES.items():
        free = session.option(
            f"{name}-free", _OWN_CHOICE, "people", partial(choose, name, None), chosen=name not in rules
        )
        ruled = session.option(f"{name}-all", label, icon, partial(choose, name, value), chosen=name in rules)
        groups.append(session.group(title, free, ruled))
    note = msg(
        "Your choice travels with the class, and holds each time a pupil comes in. "
        "The voice stays each pupil's own choice."
    )
    return sheet(_ROOM, (*groups, session.group(msg("How it works"), notes=[note])))
