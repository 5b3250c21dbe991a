"""Importing it plays a lesson, so that a process forked from then on has nothing left to import, read or solve."""

import io
import tempfile
from contextlib import redirect_stdout
from unittest.mock import patch

from tests.conftest import main
from tests.terminal.typist import lines_for

_typed = io.StringIO("\n".join(lines_for("rook", "en")))
with tempfile.TemporaryDirectory() as folder, patch("sys.stdin", _typed), redirect_stdout(io.StringIO()):
    main(["--text", "--lang", "en", "--lesson", "rook", "--data-dir", folder])
