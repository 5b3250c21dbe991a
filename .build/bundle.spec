"""What goes into the bundle. bundle.py runs this through PyInstaller, which defines the names in capitals."""

import sys
from pathlib import Path

import espeakng_loader
import fontpkg_atkinson_hyperlegible as font
from PyInstaller.utils.hooks import collect_data_files, get_package_paths

from tutor import __version__
from tutor.language.compiling import compile_stale
from tutor.languages import LOCALES, TABLE, language

ROOT = Path(SPECPATH).parent

# Not ssl or unittest: the tutor has no use for them, but fpdf2 cannot be imported without them.
UNUSED = [
    # Pictures in PDFs, and the optional helpers of fpdf2, fontTools, fsrs and Babel.
    *("PIL", "numpy", "scipy", "pandas", "torch", "matplotlib", "lxml", "cryptography", "setuptools", "pkg_resources"),
    *("tkinter", "readline", "curses", "doctest", "pdb", "pydoc"),
    # These serve to design fonts, not to embed them.
    *("fontTools.cu2qu", "fontTools.qu2cu", "fontTools.pens.momentsPen"),
]


def files(base, inside, *patterns):
    """Each match under ``base``, at the same place under ``inside``. A pattern with no match stops the build."""
    for pattern in patterns:
        found = [path for path in base.glob(pattern) if path.is_file()]
        if not found:
            sys.exit(f"Nothing in {base} matches {pattern}.")
        yield from ((str(path), str(inside / path.parent.relative_to(base))) for path in found)


def is_needed(name):
    """Babel's hook brings the dates of a thousand locales."""
    path = Path(name)
    return path.parent.name != "locale-data" or path.stem in {"root", *TABLE}


compile_stale(ROOT / "locales")
voice = Path(espeakng_loader.get_library_path())
voice_data = ["phondata", "phonindex", "phontab", "intonations", *(f"lang/{row.voice}" for row in TABLE.values())]
voice_data += {f"{language(code)}_dict" for code in TABLE}
catalogs = [f"locales/*/LC_MESSAGES/{name}.mo" for name in {path.stem for path in ROOT.glob("locales/*/*/*.po")}]

binaries = [(str(voice), "espeakng_loader")]
datas = [
    *files(ROOT, Path("tutor"), "lessons/**/*.yaml", "assets/**/*", *catalogs),
    *files(voice.parent / "espeak-ng-data", Path("espeakng_loader/espeak-ng-data"), *voice_data),
    *files(font.ROOT, Path(font.__name__), "files/*-Regular.ttf", "files/*-Bold.ttf"),
    *collect_data_files("fpdf"),
]
# Listed from the files, since most are imported on use.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in ROOT.glob("tutor/**/*.py")
]
if sys.platform == "win32":
    # The system's voices. prism finds its extension in a folder that it adds to its own path.
    prism = Path(get_package_paths("prism")[1])
    native = [path for path in (prism / "_native").iterdir() if path.suffix in (".dll", ".pyd")]
    binaries += [(str(path), "prism/_native") for path in native]
    modules += ["prism", "_cffi_backend"]

found = Analysis(
    [str(ROOT / ".build/launch.py")],
    pathex=[str(ROOT)],
    binaries=binaries,
    datas=datas,
    hiddenimports=modules,
    excludes=UNUSED,
)
libraries = {Path(entry[0]).name.lower() for entry in found.binaries}
if sys.platform == "win32" and "msvcp140.dll" not in libraries:
    sys.exit("eSpeak NG needs msvcp140.dll, which was not found. Install Microsoft Visual C++ Redistributable.")
# Wayland draws through the system's graphics driver, which needs the system's own, newer, C++ libraries.
found.binaries = [entry for entry in found.binaries if not entry[0].startswith(("libstdc++.so", "libgcc_s.so"))]
code = PYZ(found.pure)
# The bundle ignores PYTHONUTF8, and a file made with ``>`` has to read the same on every system.
options = [("X utf8", None, "OPTION")]
# On a Mac a console program would get no Dock icon, and a windowed one works in a terminal all the same.
consoles = {"tutor": sys.platform != "darwin"} | ({"Aprende Xadrez": False} if sys.platform == "win32" else {})
folder = COLLECT(
    *(
        EXE(code, found.scripts, options, name=name, console=console, exclude_binaries=True, upx=False)
        for name, console in consoles.items()
    ),
    found.binaries,
    [entry for entry in found.datas if is_needed(entry[0])],
    name="aprende-xadrez",
    strip=sys.platform == "linux",  # There the debugging symbols weigh as much as all the rest.
    upx=False,
)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Aprende Xadrez.app",
        bundle_identifier="aprende-xadrez",
        version=__version__,
        info_plist={"CFBundleLocalizations": [TABLE[code].tag for code in LOCALES]},
    )
