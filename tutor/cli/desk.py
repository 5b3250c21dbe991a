"""The application's `Desk`: where a teacher's files are likely to be, and opening one. pygame has no file dialog.

It is loaded at the start, so each function imports what is slow to load.
"""

import os
import sys
import threading
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from tutor.app.device import Folder
from tutor.text import Words, msg

_REMOVABLE = 2


def folders(data: Path, suffixes: Collection[str]) -> list[Folder]:
    import platformdirs

    named: dict[Path, Words] = {it: msg("USB stick {name}", name=(it.name or it.drive)[:20]) for it in sticks()}
    for folder, title in (
        (platformdirs.user_desktop_path(), msg("Desktop")),
        (platformdirs.user_documents_path(), msg("Documents")),
        (platformdirs.user_downloads_path(), msg("Downloads")),
        (data, msg("The tutor's folder")),
    ):
        named.setdefault(folder, title)
    found = []
    for folder, name in named.items():
        with suppress(OSError):
            # A Mac leaves a hidden twin of each file on a stick.
            files = [it for it in folder.iterdir() if it.suffix.lower() in suffixes and it.name[0] not in ".~"]
            found.append(Folder(name, folder, sorted(filter(Path.is_file, files), key=lambda it: -it.stat().st_mtime)))
    return found


def named_file(line: str) -> Path | None:
    spellings = line.strip("'\""), line.replace("\\ ", " ")
    return next((Path(it) for it in map(os.path.expanduser, spellings) if os.path.isfile(it)), None)  # noqa: PTH113


def sticks() -> list[Path]:
    if sys.platform == "win32":
        import ctypes

        roots = (f"{letter}:\\" for letter in "DEFGHIJKLMNOPQRSTUVWXYZ")
        return [Path(root) for root in roots if ctypes.windll.kernel32.GetDriveTypeW(root) == _REMOVABLE]
    import getpass

    parents, found = ["/Volumes", "/media"], list[Path]()
    with suppress(KeyError, OSError):  # A user with no name.
        parents += [f"/media/{getpass.getuser()}", f"/run/media/{getpass.getuser()}"]
    for parent in parents:
        with suppress(OSError):
            found += sorted(filter(os.path.ismount, Path(parent).iterdir()))
    return found


def open_in_viewer(path: Path) -> None:
    """Returns at once. With no viewer nothing happens: the tutor has said where the file is."""
    import subprocess

    def run() -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                os.startfile(path)
            else:
                command, quiet = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
                subprocess.call(
                    [command, path.absolute()], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
                )

    threading.Thread(target=run, daemon=True).start()
