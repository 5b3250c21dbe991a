"""Puts together the site and the single file."""

import base64
import gzip
import hashlib
import json
import posixpath
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tutor.language.labels import PRODUCT
from tutor.language.language import Language
from tutor.languages import LOCALES, TABLE
from website import pictures
from website.archives import FONTS, Files, archives
from website.icons import icon_png, icon_svg
from website.licences import licences
from website.page import PAGE_COLOR, in_each_language, integrity, page
from website.supplies import CACHE, PYODIDE, SOURCES
from website.wire_types import declarations

SINGLE_FILE = "aprende-xadrez.html"
_NOT_MODULES = ("boot.js", "service-worker.js")
_WORKER = "host/worker.js"
_IMPORT = re.compile(r'((?:from |import\()")(\.[^"]+)"')
_ICON_SIZES = (192, 512)


def build(folder: Path) -> None:
    (CACHE / "wire.d.ts").write_text(declarations(), encoding="utf-8")
    texts = licences()
    cargo = {
        "wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "loader": (PYODIDE / "pyodide.mjs").read_bytes(),
        "runtime": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        **archives(texts),
        "drawings": pictures.sprite().encode(),
        "styles": b"\n".join(path.read_bytes() for path in sorted((SOURCES / "styles").glob("*.css"))),
        "regular": (FONTS / "AtkinsonHyperlegible-Regular.ttf").read_bytes(),
        "bold": (FONTS / "AtkinsonHyperlegible-Bold.ttf").read_bytes(),
    }
    with ThreadPoolExecutor() as pool:
        cargo = dict(
            zip(cargo, pool.map(partial(gzip.compress, compresslevel=9, mtime=0), cargo.values()), strict=True)
        )
    modules = {
        path.relative_to(SOURCES).as_posix(): path.read_bytes()
        for path in sorted(SOURCES.rglob("*.js"))
        if path.name not in _NOT_MODULES
    }
    files = _site(modules, cargo) | {"licences.txt": texts, SINGLE_FILE: _single_file(modules, cargo)}
    for old in folder.glob(f"app-{'[0-9a-f]' * 12}"):
        shutil.rmtree(old)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    print(f"{folder / 'index.html'}\n{folder / SINGLE_FILE}: {len(files[SINGLE_FILE]) / 1e6:.1f} MB")


def _pyodide() -> object:
    return json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]


def _version(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:12]


def _site(modules: Files, cargo: Files) -> Files:
    """A folder is named after what it holds, so an update fetches only what has changed."""
    files: Files = {}

    def put(group: Files) -> list[str]:
        folder = f"app-{_version(*group.values())}"
        files.update({f"{folder}/{name}": data for name, data in group.items()})
        return [f"{folder}/{name}" for name in group]

    scripts = dict(zip(modules, put(modules), strict=True))
    # Not .gz, which some servers would have unpacked on the way.
    places = {name: put({f"{name}.bin": data})[0] for name, data in cargo.items()}
    svg, *pngs = put({"icon.svg": icon_svg().encode()} | {f"icon-{it}.png": icon_png(it) for it in _ICON_SIZES})
    site = {
        "start": scripts["start.js"],
        "worker": scripts[_WORKER],
        "pyodide": _pyodide(),
        "serviceWorker": "service-worker.js",
        "cargo": {name: {"url": places[name], "size": len(data)} for name, data in cargo.items()},
    }
    files["manifest.json"] = _manifest(pngs)
    head = (
        f'<link rel="icon" href="{svg}"><link rel="apple-touch-icon" href="{pngs[0]}">',
        '<link rel="manifest" href="manifest.json">',
    )
    index = page(site, head).encode()
    hashes = {name: integrity(data) for name, data in (files | {"./": index}).items()}
    later = {places[name]: hashes.pop(places[name]) for name in ("paper", "workbooks")}
    edition = {"version": _version(index, files["manifest.json"]), "files": hashes, "later": later}
    keeper = f"const EDITION = {json.dumps(edition)};\n".encode() + (SOURCES / "service-worker.js").read_bytes()
    return files | {"index.html": index, "service-worker.js": keeper}


def _manifest(icons: list[str]) -> bytes:
    names = {TABLE[code].tag: Language(code).plain(PRODUCT) for code in LOCALES}
    manifest = {
        "name": in_each_language(PRODUCT),
        "short_name": next(iter(names.values())),
        "name_localized": names,
        "short_name_localized": names,
        "start_url": "./",
        "display": "standalone",
        "background_color": PAGE_COLOR,
        "theme_color": PAGE_COLOR,
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for path, size in zip(icons, _ICON_SIZES, strict=True)
        ],
    }
    return json.dumps(manifest).encode()


def _single_file(modules: Files, cargo: Files) -> bytes:
    """A page on ``file://`` can load nothing from beside it, and only ``data:`` addresses work in every browser."""

    def address(data: bytes, kind: str = "text/javascript") -> str:
        return f"data:{kind};base64,{base64.b64encode(data).decode()}"

    def by_name(name: str) -> str:
        def absolute(found: re.Match[str]) -> str:
            return f'{found[1]}tutor/{posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2]))}"'

        return address(_IMPORT.sub(absolute, modules[name].decode()).encode())

    site = {
        "start": by_name("start.js"),
        "worker": address(modules[_WORKER]),
        "pyodide": _pyodide(),
        "serviceWorker": None,
        "cargo": {name: {"url": None, "size": len(data)} for name, data in cargo.items()},
    }
    tail = "".join(
        f'<script type="application/gzip" id="cargo-{name}">{base64.b64encode(data).decode()}</script>'
        for name, data in cargo.items()
    )
    icon = f'<link rel="icon" href="{address(icon_svg().encode(), "image/svg+xml")}">'
    return page(site, [icon], imports={f"tutor/{name}": by_name(name) for name in modules}, tail=tail).encode()
