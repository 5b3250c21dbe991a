from contextlib import ExitStack, closing

import pytest

from tests.app.headless import Headless
from tests.app.learners import Simulated
from tests.support import lesson_text


@pytest.fixture
def headless(data_dir):
    with ExitStack() as stack:
        yield lambda *args, **options: stack.enter_context(closing(Headless(data_dir, *args, **options)))


@pytest.fixture
def simulated(data_dir):
    """Each learner that it makes opens the same records, after the one before has closed them."""
    with ExitStack() as stack:

        def start(kind=Simulated, *args, **options):
            stack.close()
            return stack.enter_context(closing(kind(data_dir, *args, **options)))

        yield start


@pytest.fixture
def exercise(headless, tmp_path, monkeypatch):
    """Opens a lesson of one step."""

    def open_exercise(step, *args):
        (path := tmp_path / "rook.yaml").write_text(lesson_text(step), encoding="utf-8")
        monkeypatch.setattr("tutor.app.activities.lesson_path", lambda _: path)
        (app := headless(*args)).send("lesson-rook")
        return app

    return open_exercise
