"""The table of languages is the one place that names them."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from tests.sources import nodes
from tests.support import REPOSITORY
from tutor.languages import LOCALES
from tutor.records.events import HOST
from tutor.records.learner import Learner
from tutor.records.store import Store

FRENCH = '    Locale("fr", "fr", msg("French"), "Français", "PCFTDR", "roa/fr"),\n'
HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
CATALOGS = {
    "tutor": {"In {language}: {title}": "En {language} : {title}", "French": "français", "Spanish": "espagnol"},
    "lesson-rook": {"The rook": "La tour"},
}
TRIAL = """
import json
from pathlib import Path
from tutor.authoring.lessons import read_lesson
from tutor.authoring.starter import starter_lesson
from tutor.course.rule_book import RuleBook
from tutor.language.locales import full_name, match
from tutor.records.learner import Learner
from tutor.records.store import Store
from tutor.resources import LESSONS
from tutor.text import Notation

learner = Learner(Store(Path("data")))
french = learner.choose_language(match("fr_CA.UTF-8"))
rook = read_lesson(LESSONS / "rook.yaml").lesson
Path("mine.yaml").write_text(starter_lesson(french), encoding="utf-8")
mine = read_lesson(Path("mine.yaml"))
print(json.dumps({
    "name": full_name(french.code),
    "move": french.say(Notation("Bxe4")),
    "kept": Learner(learner.store).language,
    "varieties": learner.varieties,
    "rule book": french.say(RuleBook(["rook"], lambda _: rook, "rook", aside=True).start().status),
    "own lesson": [mine.faults, len(mine.steps)],
}))
"""
EXCEPTIONS = {
    "authoring/keywords.py": "the columns of its glossary, which are part of the lesson format",
    "authoring/lessons.py": "examples in one message, which each translation puts in its own order",
    "authoring/importing/games.py": "a message about the languages in which R is the king",
    "records/roster/cells.py": "the plural ending in a heading such as “Profesor(es)”",
    "voice/system_voices/dispatcher.py": "RHVoice calls its Brazilian voice plain Portuguese",
}


def test_a_new_language_is_one_row_and_its_catalogs(tmp_path):
    for folder in ("tutor", "lessons", "locales"):
        shutil.copytree(REPOSITORY / folder, tmp_path / folder)
    table = tmp_path / "tutor/languages.py"
    table.write_text(table.read_text("utf-8").replace(")\nTABLE", f"{FRENCH})\nTABLE"), "utf-8")
    (folder := tmp_path / "locales/fr/LC_MESSAGES").mkdir(parents=True)
    for domain, texts in CATALOGS.items():
        entries = "".join(f'msgid "{source}"\nmsgstr "{french}"\n\n' for source, french in texts.items())
        (folder / f"{domain}.po").write_text(HEADER + entries, "utf-8")
    names = os.environ | {"PYTHONPATH": str(tmp_path), "LANGUAGE": "pt"}
    done = subprocess.run([sys.executable, "-c", TRIAL], cwd=tmp_path, env=names, stdout=subprocess.PIPE, check=True)
    assert json.loads(done.stdout) == {
        "name": "Français",
        "move": "Fxe4",
        "kept": "fr",
        "varieties": ["pt", "es", "fr"],
        "rule book": "En Portuguese : A torre · En espagnol : La torre · En français : La tour",
        "own lesson": [[], 4],
    }


def names_a_locale(path):
    """As a word of a string that is no docstring, or as the name of an argument."""
    docstrings = {node.value for node in nodes(path) if isinstance(node, ast.Expr)}
    texts = [str(node.value) for node in nodes(path) if isinstance(node, ast.Constant) and node not in docstrings]
    texts += [node.arg or "" for node in nodes(path) if isinstance(node, ast.keyword)]
    return any(re.search(rf"\b({'|'.join(LOCALES)})\b", text) for text in texts)


def test_only_the_table_names_a_locale():
    """English may be named anywhere, since the source text stays in it."""
    package = REPOSITORY / "tutor"
    naming = {path.relative_to(package).as_posix() for path in package.rglob("*.py") if names_a_locale(path)}
    assert naming == {"languages.py", *EXCEPTIONS}


@pytest.mark.parametrize(
    ("own", "teachers", "systems", "variety"),
    [
        ("pt", "pt_BR", "pt_BR", "pt"),
        ("pt_BR", "pt", "pt", "pt_BR"),
        (None, "pt", "pt_BR", "pt"),
        (["damaged"], "es", "pt_BR", "pt_BR"),
        (None, None, "es", "pt"),
    ],
)
def test_a_switch_leads_to_ones_own_variety_or_the_teachers_or_the_systems(
    data_dir, monkeypatch, own, teachers, systems, variety
):
    monkeypatch.setenv("LANGUAGE", systems)
    with closing(Store(data_dir)) as store:
        store.set(store.learner(), "portuguese", own)
        store.set(HOST, "language", teachers)
        assert Learner(store).varieties == (variety, "es")
