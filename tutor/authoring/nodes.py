"""YAML as a tree of text that remembers its lines.

The tree is built from the parser's events. So ``No``, ``Sí`` and ``010`` stay as typed, no tag is
ever acted on, and deep nesting is refused before it can exhaust a stack.
"""

from __future__ import annotations

import codecs
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import BinaryIO

import yaml

from tutor.authoring import quotes
from tutor.authoring.faults import LineError
from tutor.failures import cause
from tutor.rules.scoresheet import as_typed
from tutor.text import InputError, Text, msg

MAX_BYTES = 4_000_000
MAX_DEPTH = 12
MAX_NODES = 250_000
MAX_ITEMS = 5_000
MAX_TEXT = 10_000
MAX_WORDS = 600
"""In a list of moves or squares."""
MAX_REPEATED = 200_000
"""The characters that all the aliases of a file stand for."""

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ODD_SPACES = str.maketrans({"\u00a0": " ", "\u202f": " ", "\u2007": " ", "\u200b": None, "\ufeff": None, "\x1a": None})
# Two spaces before it and one after set a comment apart, as no sentence does.
_CUTTING_COMMENT = re.compile(r"(?!\s{2,}+#(?:\s|$))\s*+(#.{0,80})")
_SPACES = re.compile(r"[\s,;]+")
_CLOSING = {"'": "'", '"': '"', "“": "”", "«": "»"}
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_KEY_WITHOUT_SPACE = re.compile(r"[- ]*[\w-]+:\S")


class SlipError(LineError):
    """Text that is not YAML, or not the YAML that its author meant."""

    def __init__(self, line: int, text: Text, *, needs_quotes: bool = True) -> None:
        super().__init__(line, text)
        self.needs_quotes = needs_quotes


class Node:
    """A text, a list or a mapping. The children of a mapping are its keys and values in turn."""

    __slots__ = ("children", "comment", "is_mapping", "line", "size", "value")

    def __init__(self, line: int, value: str | None = None, *, is_mapping: bool = False) -> None:
        self.line, self.value, self.is_mapping = line, value, is_mapping
        self.children: list[Node] = []
        self.comment = ""
        self.size = 1 + len(value or "")
        """In characters, with every alias written out."""

    def fault(self, text: Text) -> LineError:
        return LineError(self.line, text)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Gives this node's line to any bad input met inside."""
        try:
            yield
        except LineError:
            raise
        except InputError as error:
            raise self.fault(error.text) from None

    def text(self) -> str:
        if self.value is None:
            raise self.fault(
                msg("Plain text is expected here. If the text has a colon or starts with a bracket, put it in quotes.")
            )
        if not (words := " ".join(self.value.split())):
            raise self.fault(msg("This key has no value. Write one after the colon, in quotes if it starts with #."))
        return words

    def prose(self) -> str:
        """Text for a learner to read, where a comment is more likely a sentence cut short."""
        if self.comment:
            raise self.fault(
                msg(
                    "“{comment}” is read as a comment, which cuts the text short. Put the whole text in quotes, or the "
                    "comment on a line of its own.",
                    comment=self.comment,
                )
            )
        if self.text().count("**") % 2:
            raise self.fault(msg("The bold text here has no end. Put two asterisks before it and two after it."))
        return self.text()

    def items(self) -> list[Node]:
        """The items of a list. One text counts as a list of one."""
        if self.is_mapping:
            raise self.fault(msg("A list is expected here. Start each of its items with a hyphen and a space."))
        return self.children if self.value is None else [self]

    def tokens(self, split: Callable[[str], list[str]] = _SPACES.split) -> list[Node]:
        """The words of a list or of one spaced string."""
        texts = ((item, as_typed(item.text())) for item in self.items() if item.value != "")
        words = (Node(item.line, word) for item, text in texts for word in split(text) if word)
        tokens = list(islice(words, MAX_WORDS + 1))
        if len(tokens) > MAX_WORDS:
            raise self.fault(_too_long(MAX_WORDS))
        return tokens

    def pairs(self) -> list[tuple[Node, Node]]:
        if not self.is_mapping:
            raise self.fault(msg("Lines of the form “key: value” are expected here, with a space after the colon."))
        return list(zip(self.children[::2], self.children[1::2], strict=True))


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise LineError(None, cause(error, path)) from None


def read_text(path: Path) -> str:
    """The file's text, in whichever encoding an editor saved it."""
    return tidied(decoded(read_bytes(path)))


def read_bytes(path: Path) -> bytes:
    """Enough of the file to tell whether it is too large."""
    with opened(path) as file:
        return file.read(MAX_BYTES + 1)


def decoded(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise LineError(None, msg("This file is over {size} MB. Split it into lessons.", size=MAX_BYTES // 10**6))
    try:
        return data.decode(encoding_of(data))
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def tidied(text: str) -> str:
    """With one kind of line ending, of space and of accent."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\x1a", "")
    return text if text.isascii() else unicodedata.normalize("NFC", text.translate(_ODD_SPACES))


def encoding_of(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8-sig"


def parse(text: str) -> Node:
    """The tree of a file's one document. The fence of a block copied from Markdown is passed over."""
    text = _FENCE.sub("", text)
    lines = text.split("\n")
    try:
        documents = [node for node in _build(quotes.hidden(text), lines).children if node.value != ""]
    except yaml.MarkedYAMLError as error:
        raise _explain(error, lines) from None
    except yaml.YAMLError:
        raise LineError(None, msg("This is not a text file. Save the lesson as plain text, in UTF-8.")) from None
    if not documents:
        raise LineError(None, msg("This file is empty. A lesson needs a title and steps."))
    if len(documents) > 1:
        raise documents[1].fault(msg("A second document starts here. Remove the line of three hyphens above it."))
    return documents[0]


def masked(text: str) -> list[str]:
    """The lines of a sound file with an x for each letter of its texts, so that a # that is left starts a comment."""
    lines = (text := _FENCE.sub("", text)).split("\n")
    for event in yaml.parse(quotes.hidden(text), Loader=_LOADER):
        if isinstance(event, yaml.ScalarEvent) and (start := event.start_mark) and (end := event.end_mark):
            top = start.line + 1 if event.style in ("|", ">") else start.line  # A block starts under its sign.
            for at in range(top, min(end.line + 1, len(lines))):
                first, last = start.column if at == start.line else 0, end.column if at == end.line else len(lines[at])
                lines[at] = lines[at][:first] + re.sub(r"\S", "x", lines[at][first:last]) + lines[at][last:]
    return lines


def _build(text: str, lines: list[str]) -> Node:
    stack = [Node(1)]
    anchors: dict[str, Node] = {}
    swallowed: dict[str, Node] = {}
    in_brackets: set[Node] = set()
    nodes = repeated = 0
    for event in yaml.parse(text, Loader=_LOADER):
        if isinstance(event, yaml.CollectionEndEvent):
            closed = stack.pop()
            stack[-1].size += closed.size
        if not isinstance(event, yaml.NodeEvent):
            continue
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.ScalarEvent):
            node = _scalar(event, line, lines)
            if stack[-1] in in_brackets and not event.style and quotes.has_a_lone_quote(event.value):
                raise SlipError(line, _LONE_QUOTE, needs_quotes=False)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors or anchors[event.anchor] in stack:
                raise SlipError(line, _STARTS_ODDLY)
            node = anchors[event.anchor]
            swallowed.pop(event.anchor, None)
            if (repeated := repeated + node.size) > MAX_REPEATED:
                raise LineError(line, msg("The aliases in this file repeat far more than a lesson needs. Use fewer."))
        else:
            node = Node(line, is_mapping=isinstance(event, yaml.MappingStartEvent))
        if getattr(event, "tag", None):
            raise SlipError(line, _STARTS_ODDLY)
        if event.anchor:
            anchors[event.anchor] = node
            if isinstance(event, yaml.ScalarEvent):
                swallowed[event.anchor] = node
        stack[-1].children.append(node)
        if len(stack[-1].children) > MAX_ITEMS:
            raise stack[-1].fault(_too_long(MAX_ITEMS))
        if (nodes := nodes + 1) > MAX_NODES:
            raise LineError(line, msg("This file has far more in it than a lesson needs. Split it into lessons."))
        if not isinstance(event, yaml.CollectionStartEvent):
            stack[-1].size += node.size
            continue
        stack.append(node)
        if event.flow_style:
            in_brackets.add(node)
        if len(stack) > MAX_DEPTH:
            raise node.fault(_TOO_DEEP)
    # An anchor that nothing uses was meant as the first word of its text.
    if swallowed:
        raise SlipError(next(iter(swallowed.values())).line, _STARTS_ODDLY)
    return stack[0]


def _scalar(event: yaml.ScalarEvent, line: int, lines: list[str]) -> Node:
    value = quotes.shown(event.value)
    node, end = Node(line, value if event.style else quotes.unquoted(value)), event.end_mark
    if len(event.value) > MAX_TEXT:
        raise node.fault(msg("This text has over {most} characters. Share it among several steps.", most=MAX_TEXT))
    if not event.style and node.value == value and end and end.line < len(lines):
        comment = _CUTTING_COMMENT.match(lines[end.line], end.column)
        node.comment = comment[1].strip() if comment else ""
    return node


_TOO_DEEP = msg("The lists are nested far deeper here than a lesson needs. Check the brackets.")
_LONE_QUOTE = msg("A quote in this list has no partner, so a comma may cut an item in two. Put a pair round each item.")
_STARTS_ODDLY = msg("A text that starts with a sign such as * or ! must be in quotes. Put quotes round it.")


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> LineError:
    context, problem = error.context or "", error.problem or ""
    mark = error.context_mark if "quoted scalar" in context or "simple key" in context else error.problem_mark
    number = min(mark.line + 1, len(lines)) if mark else 1
    if "nesting" in problem:  # Some versions of the parser have a limit of their own, and look ahead.
        return LineError(number, _TOO_DEEP)
    if "mapping values" in problem and number > 1 and _KEY_WITHOUT_SPACE.match(lines[number - 2]):
        number -= 1  # YAML took that line for text, and only stumbled on the next.
    line = lines[number - 1]
    value = line.partition(": ")[2].strip()
    needs_quotes = True
    if "\t" in line[: len(line) - len(line.lstrip("- \t"))]:
        text, needs_quotes = msg("This line is indented with a tab. Use spaces instead."), False
    elif "quoted scalar" in context or not value.endswith(_CLOSING.get(value[:1], "")):
        text = msg("The quotes on this line do not close round the whole text. Put one pair round all of it.")
    elif "mapping values" in problem and (": " in value or value.endswith(":")):
        text = msg("The text on this line has a colon, which YAML takes for a new key. Put the text in quotes.")
    elif value[:1] in tuple("*&!%@`[{|>") and "flow" not in context:
        text = _STARTS_ODDLY
    elif "flow" in context:
        needs_quotes = False
        text = msg("A bracket that opens here or above is not closed. Close it, or put the text in quotes.")
    else:
        needs_quotes = False
        text = msg(
            "This line does not fit with the one above. Line up the keys of a step, and write a colon and a space "
            "after each key."
        )
    return SlipError(number, text, needs_quotes=needs_quotes)


def _too_long(most: int) -> Text:
    return msg("This list has over {most} items. Make it shorter.", most=most)
