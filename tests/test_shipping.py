"""What differs in a bundle or on another system, as far as it can be shown without either."""

import io
import subprocess
import sys
import tomllib
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from tests.support import RELEASE, REPOSITORY
from tutor.cli.console import prepare_streams
from tutor.language.locales import system_locale
from tutor.records.learner import Learner
from tutor.records.store import Store
from tutor.resources import default_folder


def test_a_macs_app_keeps_its_data_beside_it_only_on_a_stick_or_where_there_is_some(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "Aprende Xadrez.app/Contents/MacOS/tutor"))
    assert default_folder().name == "aprende-xadrez"
    (tmp_path / "data").mkdir()
    assert default_folder() == tmp_path / "data"
    monkeypatch.setattr(sys, "executable", "/Volumes/PEN/Aprende Xadrez.app/Contents/MacOS/tutor")
    monkeypatch.setattr("os.access", lambda *_: True)
    assert default_folder() == Path("/Volumes/PEN/data")


@pytest.mark.parametrize(
    ("system", "machine", "libraries"),
    [
        ("win32", "AMD64", {"espeakng-loader", "prismatoid", "uharfbuzz"}),
        ("win32", "ARM64", {"espeakng-loader", "prismatoid"}),
        ("win32", "x86", {"uharfbuzz"}),
        ("darwin", "x86_64", {"espeakng-loader", "uharfbuzz"}),
        ("darwin", "arm64", {"espeakng-loader", "uharfbuzz"}),
        ("linux", "x86_64", {"espeakng-loader", "uharfbuzz"}),
        ("linux", "i686", set()),
        ("linux", "armv7l", set()),
    ],
)
def test_an_optional_library_is_asked_for_only_where_it_has_a_wheel(system, machine, libraries):
    needs = map(
        Requirement, tomllib.loads((REPOSITORY / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    )
    where = {"sys_platform": system, "platform_machine": machine}
    assert {it.name for it in needs if it.marker is not None and it.marker.evaluate(where)} == libraries


def test_lessons_are_read_by_a_pyyaml_that_was_installed_without_its_c_library():
    code = """import sys; sys.modules["yaml._yaml"] = None; import yaml; assert not yaml.__with_libyaml__
from tutor.cli.main import main; sys.exit(main())"""
    assert (
        subprocess.run([sys.executable, "-c", code, "check", RELEASE / "lessons"], capture_output=True).returncode == 0
    )


def test_a_mac_started_from_the_finder_gets_the_first_of_its_languages_that_we_speak(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("subprocess.run", lambda *_, **__: SimpleNamespace(stdout=b'(\n "ca-ES",\n "es-419",\n pt\n)'))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        assert system_locale() == "es"


def test_the_system_is_not_asked_for_its_language_at_every_frame(data_dir, monkeypatch):
    asked = []
    monkeypatch.setattr("tutor.language.locales.system_tags", lambda: asked.append(1) or ["pt-BR"])
    with closing(Store(data_dir)) as store:
        learner = Learner(store)
        assert (learner.varieties[0], learner.varieties[0], len(asked)) == ("pt_BR", "pt_BR", 1)


def test_only_a_bundle_keeps_its_data_beside_the_executable(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "tutor"))
    assert default_folder().name == "aprende-xadrez"
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert default_folder() == tmp_path / "data"


@pytest.mark.parametrize(
    ("platform", "asked", "encoding"), [("win32", "", "utf-8"), ("win32", "cp1252", "cp1252"), ("linux", "", "cp1252")]
)
def test_a_pipe_on_windows_carries_utf_8_unless_another_encoding_is_asked_for(monkeypatch, platform, asked, encoding):
    pipe = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    with monkeypatch.context() as patch:
        patch.setenv("PYTHONIOENCODING", asked)
        # A windowed executable has no streams at all.
        for name, value in {"platform": platform, "stdout": pipe, "stdin": None, "stderr": None}.items():
            patch.setattr(sys, name, value)
        prepare_streams()
    pipe.write("peão")
    assert pipe.buffer.getvalue() == "peão".encode(encoding)
