"""Where the lessons, catalogs and pictures are: inside an installed package, else beside it in a checkout.

Also where the learners' data goes.
"""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).parent
ROOT = _PACKAGE if (_PACKAGE / "lessons").is_dir() else _PACKAGE.parent

LESSONS = ROOT / "lessons"
LOCALES = ROOT / "locales"
ASSETS = ROOT / "assets"

PORTABLE_DATA = "data"


def default_folder() -> Path:
    """Beside the executable in a bundle, so that progress travels with a USB stick; else in the user's own folders."""
    if getattr(sys, "frozen", False):
        return Path(sys.executable).parent / PORTABLE_DATA
    from platformdirs import user_data_path  # Not needed with --data-dir.

    return user_data_path("aprende-xadrez", appauthor=False)
