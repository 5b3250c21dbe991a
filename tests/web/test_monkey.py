import pytest

from tests.app.monkey.supplies import stock
from tests.web.monkey import APOLOGIES, Monkey

pytestmark = pytest.mark.browser


def test_a_monkey_with_a_phone_raises_nothing_and_always_finds_the_way_out(visit, tmp_path):
    tab = visit(script=APOLOGIES, reduced_motion="no-preference")
    monkey = Monkey(tab, stock(tmp_path), 1)
    monkey.run(150)
    assert monkey.seen.keys() >= {"board", "teacher"}
    assert monkey.done.keys() >= {"tap", "move", "drag", "key", "history", "rotate", "reload"}
    # An intent that no finger can send, to show that an apology would have been noticed.
    tab.page.evaluate("""() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message, ...rest) {
        post.call(this, JSON.parse(JSON.stringify(message).replace("Press", "Planted")), ...rest);
      };
    }""")
    tab.page.keyboard.press("F4")
    tab.settle()
    assert any(it.startswith('"text"') and "KeyError('Planted')" in it for it in tab.errors), tab.errors
    tab.errors.clear()
