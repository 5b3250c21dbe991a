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
from tutor.resources import ROOT
from tutor.text import Words, msg

_REMOVABLE, _REMOTE = 2, 4


def folders(data: Path, suffixes: Collection[str]) -> list[Folder]:
    import platformdirs

    named = _drives_by_name()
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


def shared_places() -> list[Folder]:
    named = dict.fromkeys(beside_the_program(), msg("Beside the program")) | _drives_by_name()
    return [Folder(title, path, []) for path, title in named.items()]


def _drives_by_name() -> dict[Path, Words]:
    named: dict[Path, Words] = {it: msg("USB stick {name}", name=(it.name or it.drive)[:20]) for it in sticks()}
    return named | {it: msg("Network drive {name}", name=(it.name or it.drive)[-20:]) for it in shares()}


def named_file(line: str) -> Path | None:
    spellings = line.strip("'\""), line.replace("\\ ", " ")
    return next((Path(it) for it in map(os.path.expanduser, spellings) if os.path.exists(it)), None)  # noqa: PTH110


def sticks() -> list[Path]:
    if sys.platform == "win32":
        return _drives(_REMOVABLE)
    import getpass

    parents, found = ["/Volumes", "/media"], list[Path]()
    with suppress(KeyError, OSError):  # A user with no name.
        parents += [f"/media/{getpass.getuser()}", f"/run/media/{getpass.getuser()}"]
    for parent in parents:
        with suppress(OSError):
            found += sorted(filter(os.path.ismount, Path(parent).iterdir()))
    return found


def shares() -> list[Path]:
    """A Mac has its own among the sticks."""
    if sys.platform == "win32":
        return _drives(_REMOTE)
    found = []
    with suppress(OSError):
        found += mounted_shares(Path("/proc/mounts").read_bytes())
    with suppress(OSError):
        found += sorted(Path(f"/run/user/{os.getuid()}/gvfs").glob("smb-share*"))
    return found


def mounted_shares(table: bytes) -> list[Path]:
    mounts = (line.split() for line in table.splitlines())
    points = (it[1] for it in mounts if len(it) > 2 and it[2] in (b"cifs", b"smb3", b"nfs", b"nfs4"))
    return [Path(os.fsdecode(it.replace(rb"\040", b" "))) for it in points]


def beside_the_program() -> list[Path]:
    """A bundle's own folder, and the one that it lies in; or a checkout."""
    if not getattr(sys, "frozen", False):
        return [ROOT] if (ROOT / "pyproject.toml").exists() else []
    home = Path(sys.executable).parent
    return [home.parents[2]] if home.parts[-2:] == ("Contents", "MacOS") else [home, home.parent]


if sys.platform == "win32":

    def _drives(kind: int) -> list[Path]:
        import ctypes

        roots = (f"{letter}:\\" for letter in "DEFGHIJKLMNOPQRSTUVWXYZ")
        return [Path(root) for root in roots if ctypes.windll.kernel32.GetDriveTypeW(root) == kind]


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
