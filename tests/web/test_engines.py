"""A lesson in Firefox and in WebKit, by WebDriver. WebKitGTK stands in for Safari, and is not Safari."""

import os
import shutil
import sysconfig
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tests.web.browsers import AIM, IS_HELD, SETTLED, TEXT
from tests.web.fingers import replay
from tests.window.desktops import Desktop

pytestmark = pytest.mark.browser

# WebDriver runs nothing before a page's own scripts, so the worker is listened to from its next message.
SPY = """const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (...given) {
  Worker.prototype.postMessage = post;
  this.addEventListener("message", ({ data }) => {
    if (typeof data.value === "string" && data.value.startsWith('{"frame":{')) window.reply = data.value;
  });
  post.apply(this, given);
};"""


def needed(name):
    assert shutil.which(name), f"Install {name}."
    return shutil.which(name)


def firefox(_stack, _folder):
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = str(Path(shutil.which("firefox") or needed("firefox-esr")).resolve())
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    options.set_preference("javascript.options.wasm_optimizingjit", False)  # It would take longer than the test.
    options.set_preference("security.fileuri.strict_origin_policy", True)  # As for a user. WebDriver turns it off.
    return webdriver.Firefox(options, webdriver.FirefoxService(needed("geckodriver")))


def webkit(stack, folder):
    from selenium import webdriver

    desktop, options = stack.enter_context(closing(Desktop("x11", folder))), webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib", sysconfig.get_config_var("MULTIARCH")).glob("*/MiniBrowser")))
    options.add_argument("--automation")
    names = desktop.names | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "0", "HOME": str(folder)}
    if os.geteuid() == 0:  # Its sandbox does not start for root in a container.
        names["WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS"] = "1"
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(needed("WebKitWebDriver"), env=names))


class Driven:
    """What `fingers` needs of a tab."""

    def __init__(self, driver):
        self.driver = driver
        driver.set_script_timeout(150)

    def open(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)
        self.settle()
        self.driver.execute_script(SPY)

    def settle(self):
        assert self.driver.execute_script(f"return {SETTLED}") == "running"

    def _call(self, function, value):
        return self.driver.execute_script(f"return ({function})(arguments[0])", value)

    @property
    def frame(self):
        return self.driver.execute_script("return JSON.parse(window.reply).frame")

    def text(self, selector):
        return self._call(TEXT, selector)

    def is_held(self, square):
        return self._call(IS_HELD, square)

    def tap(self, selector):
        from selenium.webdriver.common.actions.action_builder import ActionBuilder

        mouse = ActionBuilder(self.driver, duration=0)
        mouse.pointer_action.move_to_location(*self._call(AIM, selector)).click()
        mouse.perform()
        self.settle()

    def press(self, name):
        self.tap(f'[data-id="{name}"]')

    def touch(self, square):
        self.tap(f'[data-square="{square}"]')


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_lesson_passes_and_is_kept_and_the_single_file_opens(engine, server, site, tmp_path):
    with ExitStack() as stack:
        tab = Driven(stack.enter_context(engine(stack, tmp_path)))
        tab.open(f"{server.url}#lang=es")
        tab.press("rank-3")
        tab.press("lesson-protection")
        replay(tab, "protection")
        tab.open(server.url)
        tab.press("rank-3")
        assert [it["button"]["id"] for it in tab.frame["page"]["stops"] if it["stars"] == 3] == ["lesson-protection"]
        tab.open(f"{(site / 'aprende-xadrez.html').as_uri()}#lesson=rook&lang=pt")
        tab.touch("d6")
        assert tab.frame["page"]["remark"]["tone"] == "success"
