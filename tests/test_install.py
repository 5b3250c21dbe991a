"""The package as a user gets it: installed in a fresh environment, far from the checkout."""

import os
import subprocess
import sys
import venv

import pytest

from tests.support import REPOSITORY
from tests.terminal.typist import lines_for
from tutor.authoring.course import read_course
from tutor.language.language import Language
from tutor.languages import LOCALES
from tutor.resources import ASSETS

pytestmark = pytest.mark.install


def run(*command, folder, typed=""):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {"PYTHONUTF8": "1"}
    done = subprocess.run(
        command, cwd=folder, env=environment, input=typed, capture_output=True, encoding="utf-8", check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module", params=["wheel", "git"])
def scripts(request, tmp_path_factory):
    """The folder of programs of an environment with the tutor in it."""
    folder = tmp_path_factory.mktemp(request.param)
    venv.create(folder / "venv")
    scripts = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    python = scripts / ("python.exe" if sys.platform == "win32" else "python")
    pip = (sys.executable, "-m", "pip", "--disable-pip-version-check", "--python", python)
    if request.param == "wheel":
        run(*pip, "wheel", "--no-deps", "--wheel-dir", folder, REPOSITORY, folder=folder)
        (source,) = folder.glob("*.whl")
    else:
        source = f"git+{REPOSITORY.as_uri()}@{run('git', 'rev-parse', 'HEAD', folder=REPOSITORY).strip()}"
    run(*pip, "install", "--no-compile", source, folder=folder)
    return scripts


@pytest.mark.parametrize("code", LOCALES)
def test_a_lesson_runs_to_its_end_in_each_language(scripts, tmp_path, code):
    typed = "\n".join(lines_for("rook", code)) + "\n"
    out = run(
        scripts / "tutor",
        "--text",
        "--lesson",
        "rook",
        "--lang",
        code,
        "--data-dir",
        tmp_path,
        folder=tmp_path,
        typed=typed,
    )
    assert f"== {Language(code).plain(read_course().lessons['rook'].title)}" in out
    assert [line for line in out.splitlines() if line.startswith("== ")][-1].endswith("***")
    assert " the " not in out


def test_a_32_bit_python_is_not_asked_for_the_voice_libraries():
    """A 64-bit one stands in for it, with the figure changed by which the build tells them apart."""
    code = """import sys; sys.maxsize = 2**31 - 1
from hatchling.metadata.core import ProjectMetadata
from hatchling.plugin.manager import PluginManager
print(*ProjectMetadata(".", PluginManager()).core.dependencies)"""
    needs = run(sys.executable, "-c", code, folder=REPOSITORY)
    assert ("pygame-ce" in needs, "espeakng" in needs, "prismatoid" in needs) == (True, False, False)


def test_the_installed_copy_holds_its_own_pictures(scripts, tmp_path):
    code = "from tutor.resources import ASSETS; print(ASSETS); print(*(p.name for p in ASSETS.rglob('*.svg')))"
    where, pictures = run(scripts / "python", "-c", code, folder=tmp_path).splitlines()
    assert where.startswith(str(scripts.parent))
    assert set(pictures.split()) == {path.name for path in ASSETS.rglob("*.svg")}
