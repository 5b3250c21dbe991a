"""The types of frames and intents for ``tsc``, made from the Python, so that the two cannot drift apart."""

import json
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from tutor.app import boards, frames, intents, pages, paths
from tutor.web.words import WORDS

_NAMES = {name: it for module in (boards, frames, intents, pages, paths) for name, it in vars(module).items()}
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def declarations() -> str:
    lines = [f"type Words = Record<{' | '.join(map(json.dumps, WORDS))}, string>;"]
    lines += (f"type {name} = {_written(_NAMES[name])};" for name in ("Cue", "Intent", "Emphasis"))
    lines.append(f"type Page = {frames.Page};")
    for name, kind in _NAMES.items():
        if not isinstance(kind, type) or not kind.__module__.startswith("tutor."):
            continue
        if issubclass(kind, Enum):
            fields = [f"value: {' | '.join(json.dumps(it.value) for it in kind)}"]
        else:
            # The page may leave out of an intent what has a default.
            optional = kind._field_defaults if kind.__module__ == intents.__name__ else ()  # type: ignore[attr-defined]
            hints = get_type_hints(kind, _NAMES).items()
            fields = [f"{field}{'?' * (field in optional)}: {_written(it)}" for field, it in hints]
        lines.append(f'interface {name} {{ type: "{name}"; {"; ".join(fields)} }}')
    return "declare namespace Wire {\n" + "".join(f"  {line}\n" for line in lines) + "}\n"


def _written(kind: Any) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return " | ".join(map(_written, parts))
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin is dict:
        return f"Record<string, {_written(parts[1])}>"
    if origin is tuple:
        return f"({_written(parts[0])})[]" if parts[-1] is ... else f"[{', '.join(map(_written, parts))}]"
    return '{ type: "bytes"; value: string }' if kind is bytes else _PLAIN.get(kind) or str(kind.__name__)
