"""The kinds of mistake, as they are stored and as a teacher reads them."""

from contextlib import closing

import pytest

from tests.records.enrolling import enrol
from tests.support import english
from tutor import Reason
from tutor.authoring.course import read_course
from tutor.course.attempt import Attempt, Miss, Mistake, Result
from tutor.language.language import Language
from tutor.languages import LOCALES
from tutor.records.exchange import export, merge
from tutor.records.learner import Learner
from tutor.records.mistakes import in_words
from tutor.records.pupils import Entry, pupils
from tutor.records.report import report
from tutor.records.store import Store

STORED = """
touch-move thought-illegal wrong-verdict wrong-choice wrong-square wrong-home wrong-notation other-move dead-end
left-under-attack loses-material only-delays wins-less wins-nothing no-fork fork-fails no-check other-answer
only-check mate-not-forced stalemated drew gave-check move-left not-castling other-side not-en-passant not-promotion
other-piece early-claim played-on
"""


@pytest.mark.parametrize("code", ["en", *LOCALES])
def test_every_kind_has_a_sentence_of_its_own(code):
    sentences = [Language(code).plain(in_words(kind)) for kind in (*Reason, *Miss, "unknown")]
    assert [it for it in sentences if sentences.count(it) > 1] == []


def test_the_kinds_keep_their_stored_values():
    assert set(STORED.split()) <= set(Miss)


def test_a_kind_from_a_newer_version_is_merged_and_gets_the_general_sentence(tmp_path):
    mistakes = Mistake("from-the-future", "fork"), Mistake(Miss.NO_FORK, "fork")
    with closing(Store(tmp_path / "newer")) as newer:
        enrol(newer, [Entry("Rui")])
        Learner(newer, who=pupils(newer)[0].id).record(Attempt("fork", "a", Result.LEFT, mistakes=mistakes))
        export(newer, tmp_path / "class.xadrez")
    with closing(Store(tmp_path / "here")) as here:
        merge(here, [tmp_path / "class.xadrez"])
    with closing(Store(tmp_path / "here")) as here:
        found = report(here, read_course())
    assert found.rows[0].mistakes == {("fork", "from-the-future"): 1, ("fork", "no-fork"): 1}
    assert [english(it).partition(" (")[0] for it in found.commonest(found.rows)] == [
        "Not finding what the exercise asks for",
        "Not attacking two pieces at once when asked to",
    ]
