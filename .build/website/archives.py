"""The Python that the worker runs, as tar archives: one to start with, one for PDFs and one for workbooks.

It is all compiled beforehand, the standard library too, which takes most of the time out of a launch.
"""

import hashlib
import io
import marshal
import re
import tarfile
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

import chess

from tutor.language.compiling import compiled
from tutor.languages import TABLE, language
from website.supplies import BUILD, CACHE, LIBRARIES, PYODIDE, REPOSITORY, run

Files = dict[str, bytes]

FONTS = LIBRARIES / "fontpkg_atkinson_hyperlegible" / "files"
_DESKTOP_ONLY = ("cli", "terminal", "voice", "window", "__main__.py")
# Only what nothing here can use is left out of the standard library, since much of it is imported late.
_UNUSED = re.compile(
    r"(_pyrepl|multiprocessing|xmlrpc|wsgiref|pdb|pydoc|doctest|mailbox|imaplib|smtplib|ftplib|poplib|pickletools"
    r"|optparse|_pydatetime|_pyio|turtle|tarfile|ctypes|configparser|bdb|trace|tracemalloc|profile|pstats|dbm)\b"
    r"|(modulefinder|tomllib|http/server|http/cookiejar|http/cookies)\b"
    r"|encodings/(?!__init__|aliases|ascii|charmap|cp125|cp437|cp850|idna|latin_1|mac_|punycode|raw_|unicode_|utf_)"
)
_UNUSED_FOR_PAPER = re.compile(r"babel/(messages|locale-data)/|fontTools/(ufoLib|voltLib|mtiLib|merge)/|.*Italic")


def archives(licences: bytes) -> Files:
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as standard:
        names = [it for it in standard.namelist() if not it.endswith("/") and not _UNUSED.match(it)]
        core = {name: standard.read(name) for name in names}
    core |= _libraries("chess", "yaml", "fsrs", "typing_extensions.py")
    core["chess/__init__.py"] = _with_tables(core["chess/__init__.py"].decode()).encode()
    paper = _libraries("fpdf", "fontTools", "babel", "fontpkg_atkinson_hyperlegible")
    paper = {name: data for name, data in paper.items() if not _UNUSED_FOR_PAPER.match(name)}
    paper |= {name: core.pop(name) for name in names if name.startswith("unittest/")}  # fpdf2 imports it.
    for code in {"root", *TABLE, *map(language, TABLE)}:
        name = f"babel/locale-data/{code}.dat"
        paper[name] = (LIBRARIES / name).read_bytes()
    tutor = _compiled(dict(_tutor())) | {"tutor/licences.txt": licences}
    workbooks = (it for it in (LIBRARIES / "python_calamine").iterdir() if it.suffix in (".py", ".so"))
    return {
        "python": _tar(_compiled(core, keeping=True) | tutor),
        "paper": _tar(_compiled(paper, keeping=True)),
        "workbooks": _tar({it.relative_to(LIBRARIES).as_posix(): it.read_bytes() for it in workbooks}),
    }


def _libraries(*names: str) -> Files:
    paths = (it for name in names for it in (LIBRARIES / name, *(LIBRARIES / name).rglob("*")) if it.is_file())
    # Compiled extensions are for this machine. Each library has plain Python to fall back on.
    wanted = (it for it in paths if it.suffix in (".py", ".dat", ".ttf", ".icc"))
    return {path.relative_to(LIBRARIES).as_posix(): path.read_bytes() for path in wanted}


def _with_tables(source: str) -> str:
    """python-chess works out its tables of attacks when it is imported, which would be a tenth of a launch."""

    def worked_out(line: re.Match[str]) -> str:
        return f"{line[1]} = __import__('marshal').loads({marshal.dumps(eval(line[2], vars(chess)), 4)!r})"

    return re.sub(r"^(BB_.*) = ((?:_attack_table|_rays)\(.*\))$", worked_out, source, flags=re.MULTILINE)


def _tutor() -> Iterator[tuple[str, bytes]]:
    """Laid out as an installed copy is."""
    for path in (REPOSITORY / "tutor").rglob("*.py"):
        if (name := path.relative_to(REPOSITORY)).parts[1] not in _DESKTOP_ONLY:
            yield name.as_posix(), path.read_bytes()
    for path in (*REPOSITORY.glob("lessons/**/*.yaml"), *REPOSITORY.glob("assets/tables/*")):
        yield f"tutor/{path.relative_to(REPOSITORY).as_posix()}", path.read_bytes()
    for path in REPOSITORY.glob("locales/*/LC_MESSAGES/*.po"):
        yield f"tutor/{path.relative_to(REPOSITORY).with_suffix('.mo').as_posix()}", compiled(path) or b""


def _compiled(files: Files, *, keeping: bool = False) -> Files:
    """With ``keeping``, the bytecode is kept for the next build."""
    sources = {name: files[name] for name in sorted(files) if name.endswith(".py")}
    script = BUILD / "website" / "compile.py"
    parts = (
        script.read_bytes(),
        script.with_suffix(".mjs").read_bytes(),
        (PYODIDE / "package.json").read_bytes(),
        *map(str.encode, sources),
        *sources.values(),
    )
    kept = CACHE / f"{hashlib.sha256(b''.join(parts)).hexdigest()[:16]}.zip"
    if kept.exists():
        data = kept.read_bytes()
    else:
        with tempfile.TemporaryDirectory() as work:
            with zipfile.ZipFile(Path(work) / "sources.zip", "w") as archive:
                for name, source in sources.items():
                    archive.writestr(name, source)
            run("node", script.with_suffix(".mjs"), script, work)
            data = (Path(work) / "compiled.zip").read_bytes()
        if keeping:
            kept.write_bytes(data)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        bytecode = {f"{name}c": archive.read(name) for name in sources}
    return {name: data for name, data in files.items() if name not in sources} | bytecode


def _tar(files: Files) -> bytes:
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name in sorted(files):
            entry = tarfile.TarInfo(f"python/{name}")
            entry.size = len(files[name])
            archive.addfile(entry, io.BytesIO(files[name]))
    return buffer.getvalue()
