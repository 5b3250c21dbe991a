"""What the guides have in bold is a button's or a page's real name."""

import re

import pytest

from tests.support import REPOSITORY


@pytest.mark.parametrize("code", ["pt", "es"])
def test_a_guide_calls_things_what_the_tutor_calls_them(code):
    guide = (REPOSITORY / f"docs/guia-{code}.md").read_text(encoding="utf-8")
    catalog = (REPOSITORY / f"locales/{code}/LC_MESSAGES/tutor.po").read_text(encoding="utf-8")
    names = re.findall(r"\*\*(.+?)\*\*", guide)
    assert names
    assert [it for it in names if f'msgstr "{it}"' not in catalog] == []
