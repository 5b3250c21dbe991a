"""Fetches Pyodide from npm, and the tutor's libraries from PyPI."""

import json
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

BUILD = Path(__file__).resolve().parent.parent
REPOSITORY = BUILD.parent
SOURCES = REPOSITORY / "tutor" / "web" / "site"
CACHE = BUILD / "cache"
LIBRARIES = CACHE / "libraries"
PYODIDE = BUILD / "node_modules" / "pyodide"

_DESKTOP_ONLY = ("espeakng-loader", "platformdirs", "prismatoid", "pygame-ce", "uharfbuzz")
# It has no plain Python to fall back on, and its makers publish a wheel for Pyodide.
_NATIVE = "python-calamine"
# What those libraries need in turn. Pillow is left out: fpdf2 wants it only for photographs.
_INDIRECT = ("typing-extensions>=4,<5",)


class BuildError(Exception):
    pass


def fetch() -> None:
    lock = (BUILD / "package-lock.json").read_text(encoding="utf-8")
    if not _is_noted(note := PYODIDE.parent / "wanted.txt", lock):
        run("npm", "ci", "--no-audit", "--no-fund", "--ignore-scripts")
        note.write_text(lock, encoding="utf-8")
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [it for it in project["dependencies"] if re.split("[<=>]", it)[0] not in _DESKTOP_ONLY] + [*_INDIRECT]
    native = [it for it in wanted if it.startswith(_NATIVE)]
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    target = f"--platform=pyemscripten_{info['abi_version']}_wasm32", f"--python-version={info['python']}"
    if not _is_noted(note := LIBRARIES / "wanted.txt", text := "\n".join([*wanted, *target])):
        shutil.rmtree(LIBRARIES, ignore_errors=True)
        install = "-m", "pip", "install", "-q", "--no-deps", "--no-compile", f"--target={LIBRARIES}"
        run(sys.executable, *install, *(it for it in wanted if it not in native))
        run(sys.executable, *install, "--only-binary=:all:", *target, *native)
        note.write_text(text, encoding="utf-8")


def run(program: str, *arguments: str | Path) -> None:
    if (found := shutil.which(program)) is None:
        raise BuildError(f"It needs {program}, which comes with Node.js 20 or newer.")
    done = subprocess.run([found, *arguments], cwd=BUILD, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise BuildError(f"{program} failed:\n{done.stdout}{done.stderr}")


def _is_noted(note: Path, text: str) -> bool:
    return note.exists() and note.read_text(encoding="utf-8") == text
