"""The way through the teacher's gate, for every front end's tests."""

import math
import re


def gate_answer(question):
    return "".join(str(math.isqrt(int(it))) for it in re.findall(r"\d+", question))


def fix_gate(monkeypatch):
    """For lines that are typed in advance. Gives the answer, which is then always the same."""
    monkeypatch.setattr("tutor.app.classroom.gate._roots", lambda: (7, 2, 9))
    return "729"
