"""What differs in a bundle or on another system, as far as it can be shown without either."""

import io
import sys

import pytest

from tutor.cli.console import prepare_streams
from tutor.resources import default_folder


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
