"""Where the lessons, catalogs and pictures are: inside an installed package, else beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
ROOT = _PACKAGE if (_PACKAGE / "lessons").is_dir() else _PACKAGE.parent

LESSONS = ROOT / "lessons"
LOCALES = ROOT / "locales"
ASSETS = ROOT / "assets"
