"""Who may import whom."""

import ast
import subprocess
import sys
from collections import defaultdict
from functools import cache
from graphlib import TopologicalSorter

import pytest

from tests.sources import nodes
from tests.support import REPOSITORY

LAYERS = [
    *("text", "headway", "languages", "resources", "failures", "files", "digests", "fonts"),
    *("rules", "course", "practice", "play", "language", "authoring", "records", "paper"),
    *("app", "voice", "window", "terminal", "web", "cli", "__main__"),
]
FRONT_ENDS = ("window", "terminal", "web")
NETWORK = {
    *("socket", "ssl", "http", "urllib", "urllib3", "ftplib", "smtplib", "socketserver", "xmlrpc"),
    *("requests", "httpx", "aiohttp", "webbrowser"),
}


def modules(folder):
    paths = sorted((REPOSITORY / folder).rglob("*.py"))
    return {".".join(it.relative_to(REPOSITORY).with_suffix("").parts).removesuffix(".__init__"): it for it in paths}


MODULES = modules("tutor")


def imports(path):
    """Every module named anywhere in the file, inside functions and for types too."""
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "a relative import"
            yield from (it if (it := f"{node.module}.{alias.name}") in MODULES else node.module for alias in node.names)


def layer(module):
    return f"{module}.".split(".")[1]


@cache
def every_import():
    return [(name, module) for name, path in MODULES.items() for module in imports(path)]


def ours():
    return [(name, module) for name, module in every_import() if module in MODULES]


def importers(*libraries):
    return {layer(name) for name, module in every_import() if module.split(".")[0] in libraries}


@pytest.mark.parametrize("owner", sorted({layer(name) for name in MODULES} - {""}))
def test_a_layer_imports_only_from_those_before_it(owner):
    allowed = (
        ("app", "voice", "text", "resources", "fonts") if owner in FRONT_ENDS else ("", *LAYERS[: LAYERS.index(owner)])
    )
    assert [it for it in ours() if layer(it[0]) == owner and layer(it[1]) not in (owner, *allowed)] == []


def test_no_files_import_each_other_in_a_circle():
    graph = defaultdict(set)
    for name, module in ours():
        graph[name].add(module)
    assert len(list(TopologicalSorter(graph).static_order())) > 200  # It raises at a circle.


def test_the_application_has_no_screen_or_thread_and_a_front_end_no_rules_or_records():
    assert importers("pygame") == {"window", "voice"}
    assert "app" not in importers("threading", "queue", "concurrent", "multiprocessing", "asyncio", "subprocess")
    assert importers("chess", "sqlite3").isdisjoint(FRONT_ENDS)
    offered = {"application", "boards", "browser", "frames", "intents", "pages", "paths", "sounds", "wire", "words"}
    assert {it.split(".")[2] for name, it in ours() if layer(name) in FRONT_ENDS and layer(it) == "app"} == offered


def test_a_class_name_has_one_meaning():
    homes = defaultdict(list)
    for name, path in MODULES.items():
        for node in nodes(path)[0].body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                homes[node.name].append(name)
    assert {name: where for name, where in homes.items() if len(where) > 1} == {}


def test_the_tests_mirror_the_packages_and_no_test_file_imports_another():
    packages = {layer(name) for name in MODULES if name.count(".") > 1}
    folders = {it.parent.name for it in (REPOSITORY / "tests").glob("*/test_*.py")}
    assert folders == packages
    assert [(name, it) for name, path in modules("tests").items() for it in imports(path) if ".test_" in it] == []


def test_nothing_imports_a_network_module():
    assert importers(*NETWORK) == set()


def test_the_offered_api_loads_only_the_rules():
    code = "import sys; from tutor import *; print(*{it.split('.')[1] for it in sys.modules if it[:6] == 'tutor.'})"
    done = subprocess.run([sys.executable, "-c", code], cwd=REPOSITORY, capture_output=True, text=True, check=True)
    assert set(done.stdout.split()) == {"rules", "text"}
