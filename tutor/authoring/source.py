"""A lesson file as its author left it, changed a few lines at a time so that all the rest stays as it is."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from itertools import pairwise, takewhile

from tutor.authoring.faults import LineError
from tutor.authoring.fields import Fields, language_of
from tutor.authoring.keywords import KEYS
from tutor.authoring.nodes import Node, decoded, encoding_of, masked, parse, tidied
from tutor.text import InputError, msg

_LINE_ENDING = re.compile(r"\r\n|\r|\n")
_SAYS_NOTHING = re.compile(r"\s*$|\s*#|\.\.\.|---")
_TOO_ODD = msg("This file is laid out in a way that the tutor cannot change without harm. Change it in a text editor.")

Keys = dict[str, object]
"""What a step or a heading says, as plain data, by the English names of its keys."""


class LessonSource:
    """Each change gives a new source. It raises `InputError` unless all that it was not to touch reads as before."""

    def __init__(self, data: bytes) -> None:
        """Raises `LineError`."""
        self.data, text, encoding = data, decoded(data), encoding_of(data)
        self._encoding = encoding if data[:4] == text[:4].encode(encoding)[:4] else "utf-8"
        self._ending = ending[0] if (ending := _LINE_ENDING.search(text)) else "\n"
        self._lines, self._tidy = _LINE_ENDING.split(text), tidied(text).split("\n")
        self._fields = fields = Fields(parse("\n".join(self._tidy)))
        self._masked = masked("\n".join(self._tidy))
        self.language = language_of(fields["language"]) if "language" in fields else None
        self.tongue = fields.tongue
        self._nodes = fields["steps"].children
        self.head = {name: value for name, value in _keys(fields.node).items() if name != "steps"}
        self.steps = [_keys(node) for node in self._nodes]

    def with_step(self, lines: Sequence[str]) -> LessonSource:
        """``lines`` are its keys, not indented."""
        span, text = self._spans(None)["steps"], self._lines.copy()
        indent = self._indent(self._step_spans()[0].start) if self._nodes else self._indent(span.start) + "  "
        if not self._nodes:
            text[span.start] = re.sub(r" *\[ *\]", "", text[span.start], count=1)
        step = [f"{indent}{'  ' if at else '- '}{line}" for at, line in enumerate(lines)]
        # The comments after the last step are the list's if they are indented, and else the file's.
        after = takewhile(lambda at: _SAYS_NOTHING.match(self._masked[at]), range(span.stop, len(text)))
        end = max((at + 1 for at in after if self._is_comment(at) and self._indent(at)), default=span.stop)
        return self._changed([*text[:end], "", *step, *(text[end:] or [""])], [*self.steps, None])

    def without_step(self, index: int) -> LessonSource:
        """The comments above it stay."""
        span, lines = self._step_spans()[index], self._lines
        start = span.start if lines[span.start - 1].strip() else span.start - 1  # With the blank line before it.
        return self._changed([*lines[:start], *lines[span.stop :]], [*self.steps[:index], *self.steps[index + 1 :]])

    def swapped(self, index: int) -> LessonSource:
        """That step and the next, each with the comments right above it."""
        spans, lines, steps = self._step_spans(), self._lines, self.steps.copy()
        floors = (spans[index - 1].stop if index else 0, spans[index].stop)
        (one, gap), (other, end) = (
            (self._comments_above(span.start, floor), span.stop)
            for span, floor in zip(spans[index : index + 2], floors, strict=True)
        )
        steps[index : index + 2] = steps[index + 1], steps[index]
        return self._changed([*lines[:one], *lines[other:end], *lines[gap:other], *lines[one:gap], *lines[end:]], steps)

    def with_keys(self, index: int | None, keys: Mapping[str, Sequence[str] | None]) -> LessonSource:
        """Of a step, or with None of the heading. Each key gets its lines, not indented; with none it goes, and with
        None it becomes a comment. The comments of a key stay, and so does its spelling."""
        old = self.head if index is None else self.steps[index]
        if not (keys := {name: lines for name, lines in keys.items() if lines or name in old}):
            return self
        if index is not None and self._masked[self._nodes[index].line - 1].lstrip("- ").startswith("{"):
            return self._in_lines(index).with_keys(index, keys)
        spans, lines = self._spans(index), self._lines.copy()
        first, end = min(it.start for it in spans.values()), max(it.stop for it in spans.values())
        lead = re.split(r"[^- ]", self._tidy[first], maxsplit=1)[0]
        indent = " " * len(lead)
        lines[first] = indent + lines[first].lstrip("- \u00a0")
        lines[end:end] = (indent + line for name, new in keys.items() if name not in spans for line in new or ())
        for name, span in reversed(spans.items()):
            if name not in keys:
                continue
            if (new := keys[name]) is None:
                lines[span.start : span.stop] = (f"{indent}# {lines[at].removeprefix(indent)}" for at in span)
                continue
            spelt = [self._tidy[span.start][len(lead) :].partition(":")[0] + it[it.index(":") :] for it in new[:1]]
            lines[span.start : span.stop] = (indent + it for it in (*self._comments(span), *spelt, *new[1:]))
        opening = next(at for at in range(first, len(lines)) if not _SAYS_NOTHING.match(lines[at]))
        lines[opening] = lead + lines[opening].removeprefix(indent)
        steps: list[Keys | None] = [None if at == index else it for at, it in enumerate(self.steps)]
        result = self._changed(lines, steps, with_head=index is not None)
        now = result.head if index is None else result.steps[index]
        if any(old.get(name) != now.get(name) for name in {*old, *now} - set(keys)):
            raise InputError(_TOO_ODD)
        return result

    def _in_lines(self, index: int) -> LessonSource:
        """With a step that is in braces written a key to a line. JSON is YAML."""
        span, pairs = self._step_spans()[index], self._nodes[index].pairs()
        keys = [f"{key.text()}: {json.dumps(_plain(value), ensure_ascii=False)}" for key, value in pairs]
        step = (*self._comments(span), f"- {keys[0]}", *(f"  {it}" for it in keys[1:]))
        indent, lines = self._indent(span.start), self._lines
        return self._changed([*lines[: span.start], *(indent + it for it in step), *lines[span.stop :]], self.steps)

    def _changed(self, lines: Sequence[str], steps: Sequence[Keys | None], *, with_head: bool = True) -> LessonSource:
        """``steps`` is what they must now read as, with None for one that may be anything."""
        try:
            new = LessonSource(self._ending.join(lines).encode(self._encoding))
        except LineError:
            raise InputError(_TOO_ODD) from None
        are_alike = len(steps) == len(new.steps) and all(
            it in (None, now) for it, now in zip(steps, new.steps, strict=True)
        )
        if not are_alike or (with_head and new.head != self.head):
            raise InputError(_TOO_ODD)
        return new

    def _spans(self, index: int | None) -> dict[str, range]:
        """The lines of each key of a step, or of the file."""
        node = self._fields.node if index is None else self._nodes[index]
        whole = range(len(self._lines)) if index is None else self._step_spans()[index]
        starts = {KEYS.name(key.text()): key.line - 1 for key, _ in node.pairs()}
        if len(set(starts.values()) & set(whole)) != len(starts):
            raise InputError(_TOO_ODD)
        return dict(zip(starts, self._between([*starts.values(), whole.stop]), strict=True))

    def _step_spans(self) -> list[range]:
        """From each step's hyphen."""
        span = self._spans(None)["steps"]
        hyphens = [at for at in span if re.match(r" *-( |$)", self._masked[at])]
        hyphens = [at for at in hyphens if self._indent(at) == self._indent(hyphens[0])]
        if len(hyphens) != len(self._nodes):
            raise InputError(_TOO_ODD)
        return [self._with_notes(it) for it in self._between([*hyphens, span.stop])]

    def _between(self, bounds: Sequence[int]) -> list[range]:
        """Each without the blank lines and the comments at its end."""
        lasts = (
            (start, max(at for at in range(start, end) if at == start or not _SAYS_NOTHING.match(self._masked[at])))
            for start, end in pairwise(bounds)
        )
        return [range(start, last + 1) for start, last in lasts]

    def _with_notes(self, span: range) -> range:
        """A step, with the comments under it that are indented further than its hyphen."""
        end, depth = span.stop, len(self._indent(span.start))
        while end < len(self._lines) and self._is_comment(end) and len(self._indent(end)) > depth:
            end += 1
        return range(span.start, end)

    def _comments_above(self, line: int, floor: int) -> int:
        while line > floor and self._is_comment(line - 1):
            line -= 1
        return line

    def _comments(self, span: range) -> list[str]:
        return [self._tidy[at][start:] for at in span if (start := self._masked[at].find("#")) >= 0]

    def _is_comment(self, line: int) -> bool:
        return self._masked[line].lstrip().startswith("#")

    def _indent(self, line: int) -> str:
        return re.split(r"\S", self._tidy[line], maxsplit=1)[0]


def _keys(node: Node) -> Keys:
    return {KEYS.name(key.text()): _plain(value) for key, value in node.pairs()}


def _plain(node: Node) -> object:
    if node.is_mapping:
        return {key.text(): _plain(value) for key, value in node.pairs()}
    return [_plain(it) for it in node.children] if node.value is None else " ".join(node.value.split())
