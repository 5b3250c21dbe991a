import re

from tests.support import REPOSITORY


def test_no_rule_after_a_has_is_for_any_element_at_all():
    """With one such as ``.a:has(b) > :last-child``, Chromium styles a whole page afresh for each element that comes or
    goes, on every page. It cost a quarter of a tap."""
    sheets = list((REPOSITORY / "tutor/web/site").rglob("*.css"))
    lines = [line for it in sheets for line in it.read_text(encoding="utf-8").splitlines() if ":has(" in line]
    assert sheets
    assert [it for it in lines if re.search(r"\) (?:[>+~] )?[:*]", it)] == []
