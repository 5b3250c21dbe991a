import os
from contextlib import closing
from pathlib import Path

import pytest

from tests.web.browsers import PHONE, UNOPTIMISED, Server, Tab, built_site, chromium_options


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder in TUTOR_TEST_SITE, or else a new build."""
    built = os.environ.get("TUTOR_TEST_SITE")
    return Path(built).resolve() if built else built_site(tmp_path_factory.mktemp("site"))


@pytest.fixture
def server(site):
    with closing(Server(site)) as server:
        yield server


@pytest.fixture(scope="session")
def playwright():
    from playwright.sync_api import sync_playwright  # The default tests do without it.

    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(playwright):
    with closing(playwright.chromium.launch(**chromium_options(UNOPTIMISED))) as browser:
        yield browser


@pytest.fixture
def visit(chromium, server):
    """Opens the site as on a new phone that asks for less motion, or ``beside`` a tab. No tab may log an error."""
    contexts, tabs = [], []

    def visit(end="", *, beside=None, url=None, script="", state="running", **options):
        usual = {"locale": "pt-PT", "reduced_motion": "reduce", "service_workers": "block"}
        context = beside.page.context if beside else chromium.new_context(**PHONE | usual | options)
        contexts.append(context)
        tabs.append(Tab(context, (url or server.url) + end, state=state, script=script))
        return tabs[-1]

    yield visit
    for context in contexts:
        context.close()
    assert [error for tab in tabs for error in tab.errors] == []
