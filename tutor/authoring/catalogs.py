"""Brings the ``.po`` catalogs up to date with the source and the lessons.

Run ``python -m tutor.authoring.catalogs``, optionally with the domains to update. A changed sentence
keeps its old translation, marked fuzzy, for the translator to mend.
"""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from tutor.authoring.course import COURSE, catalog_of
from tutor.authoring.fields import Fields
from tutor.authoring.nodes import parse, read_text
from tutor.files import write
from tutor.language.grammar import all_phrases
from tutor.language.language import DOMAIN
from tutor.languages import LOCALES, TABLE
from tutor.resources import LESSONS, ROOT
from tutor.resources import LOCALES as FOLDER

_HEADER = """\
msgid ""
msgstr ""
"Language: {locale}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: {plural}\\n"

"""


def source_template() -> Catalog:
    template = Catalog()
    keywords = {"msg": None, "nmsg": (1, 2), "pmsg": ((1, "c"), 2)}
    found = extract_from_dir(ROOT / "tutor", keywords=keywords, comment_tags=["Translators:"], strip_comment_tags=True)
    for file, _, message, comments, context in found:
        template.add(message, locations=[(Path("tutor", file).as_posix(), 0)], auto_comments=comments, context=context)
    for phrase in all_phrases():
        template.add(phrase.id, locations=[("tutor/language/grammar.py", 0)], context=phrase.context)
    return template


def lesson_template(path: Path) -> Catalog:
    template = Catalog()
    for place, words in _lesson_texts(Fields(parse(read_text(path)))):
        template.add(words, auto_comments=[place])
    return template


def _lesson_texts(file: Fields) -> Iterator[tuple[str, str]]:
    """Each text of a file, with its place."""
    for unit in file["units"].items() if "units" in file else ():
        yield "unit", Fields(unit)["title"].prose()
    for key in ("title", "say", "recap"):
        yield from ((key, node.prose()) for node in (file[key].items() if key in file else ()))
    for step in map(Fields, file["steps"].items() if "steps" in file else ()):
        place = f"step {step['id'].text()}"
        for key in ("part", "say", "hint", "praise"):
            if key in step:
                yield f"{place}: {key}", step[key].prose()
        if "answer" in step:
            yield from ((f"{place}: option", option.prose()) for option in step["options"].items())
        for wrong, words in step["mistakes"].pairs() if "mistakes" in step else ():
            yield f"{place}: mistake {wrong.text()}", words.prose()


def domains() -> dict[str, Path | None]:
    """Every gettext domain with its lesson file; the program's own has none."""
    files = [COURSE, *sorted(path for path in LESSONS.rglob("*.yaml") if path != COURSE)]
    return {DOMAIN: None} | {str(catalog_of(path)): path for path in files}


def template_of(domain: str) -> Catalog:
    path = domains()[domain]
    return source_template() if path is None else lesson_template(path)


def po_path(locale: str, domain: str) -> Path:
    return FOLDER / locale / "LC_MESSAGES" / f"{domain}.po"


def read_catalog(locale: str, domain: str) -> Catalog:
    path = po_path(locale, domain)
    return read_po(io.BytesIO(path.read_bytes() if path.exists() else b""), locale=locale)


def write_catalog(locale: str, domain: str, catalog: Catalog) -> None:
    """Writes no dates or line numbers, so a file changes only when its text does."""
    for message in catalog:
        message.flags &= {"fuzzy"}
    body = io.BytesIO()
    write_po(body, catalog, width=120, omit_header=True, ignore_obsolete=True, include_lineno=False)
    header = _HEADER.format(locale=locale, plural=TABLE[locale].plural)
    write(po_path(locale, domain), header.encode() + body.getvalue().rstrip() + b"\n", make_folder=True)


def update(domain: str) -> Iterator[tuple[Path, int]]:
    """Updates one domain in every locale, and yields each file with how many entries need work."""
    template = template_of(domain)
    for locale in LOCALES:
        catalog = read_catalog(locale, domain)
        catalog.update(template)
        write_catalog(locale, domain, catalog)
        forms = [(m.fuzzy, m.string if isinstance(m.string, tuple | list) else [m.string]) for m in catalog if m.id]
        yield po_path(locale, domain), sum(fuzzy or not all(strings) for fuzzy, strings in forms)


def main(asked: list[str]) -> int:
    if strangers := [domain for domain in asked if domain not in domains()]:
        print(f"Unknown domain {strangers[0]}. Use one of: {', '.join(domains())}", file=sys.stderr)
        return 2
    for domain in asked or domains():
        for path, waiting in update(domain):
            if waiting:
                print(f"{path.relative_to(ROOT)}: {waiting} to translate")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
