"""The HTML page: its first screen in every language, its styles and its content security policy."""

import base64
import hashlib
import json
from collections.abc import Iterable, Mapping
from html import escape
from string import Template

from tutor.language.labels import PRODUCT
from tutor.language.language import Language
from tutor.languages import LOCALES, TABLE, VARIETIES
from tutor.records.preferences import TEXT_SIZES
from tutor.resources import ASSETS
from tutor.text import Text
from tutor.web.words import FIRST_SCREEN
from tutor.window.drawing.theme import Color
from website import pictures
from website.supplies import SOURCES

FIRSTS = [codes[0] for codes in VARIETIES.values()]
PAGE_COLOR = Color.PAGE.in_theme("light")


def page(site: Mapping[str, object], head: Iterable[str], *, imports: Mapping[str, str] = {}, tail: str = "") -> str:
    """With ``imports``, the scripts come from ``data:`` addresses, and else from the page's own origin."""
    style, boot = _style(), (SOURCES / "boot.js").read_text(encoding="utf-8")
    import_map = json.dumps({"imports": imports})
    own = "data:" if imports else "'self'"
    scripts = (boot, import_map) if imports else (boot,)
    policy = (
        f"default-src 'none'; script-src {own} 'wasm-unsafe-eval' {' '.join(map(_allowed, scripts))}; "
        f"style-src {_allowed(style)}; img-src {own}; connect-src {own}; worker-src {own}; manifest-src {own}; "
        "base-uri 'none'; form-action 'none'"
    )
    tags = [f'<script type="application/json" id="site">{json.dumps(site)}</script>', f"<script>{boot}</script>"]
    if imports:
        tags.append(f'<script type="importmap">{import_map}</script>')
    guide = (ASSETS / "figures" / "guide-calm.svg").read_text(encoding="utf-8")
    return Template((SOURCES / "index.html").read_text(encoding="utf-8")).substitute(
        {name: _spans(text) for name, text in (FIRST_SCREEN | {"product": PRODUCT}).items()},
        policy=policy,
        color=PAGE_COLOR,
        title=escape(in_each_language(PRODUCT)),
        description=escape(in_each_language(FIRST_SCREEN["motto"], " ")),
        head="".join((*head, f"<style>{style}</style>")),
        guide=guide.replace("<svg ", '<svg aria-hidden="true" ', 1),
        scripts="".join((*tags, tail)),
    )


def in_each_language(text: Text, between: str = " · ") -> str:
    return between.join(Language(code).plain(text) for code in FIRSTS)


def integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def _allowed(text: str) -> str:
    return f"'{integrity(text.encode())}'"


def _spans(text: Text) -> str:
    return "".join(
        f'<span lang="{TABLE[code].tag}"{" data-first" * (code in FIRSTS)}>{escape(Language(code).plain(text))}</span>'
        for code in LOCALES
    )


def _style() -> str:
    """That of the first screen. The rest is cargo."""
    sheet = (SOURCES / "boot.css").read_text(encoding="utf-8")
    sizes = (f":root[data-text={name}]{{--text-scale:{scale}}}" for name, scale in TEXT_SIZES.items())
    tags = (TABLE[code].tag for code in LOCALES)
    chosen = (f"html[data-chosen][lang={tag}] #first-screen [lang={tag}]{{display:block}}" for tag in tags)
    return "\n".join((pictures.colors(), sheet, *sizes, *chosen))
