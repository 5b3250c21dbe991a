"""Frames and intents as JSON. Each value is an object that names its kind under ``type``."""

import base64
import json
from enum import Enum
from typing import Any

from tutor.app import boards, frames, intents, pages, paths

_KINDS = {name: it for module in (boards, frames, intents, pages, paths) for name, it in vars(module).items()}
_AS_IT_IS = {str, bool, int, type(None)}


def to_json(value: frames.Frame | intents.Intent) -> str:
    return json.dumps(_plain(value), ensure_ascii=False, separators=(",", ":"))


def from_json(text: str) -> Any:
    return json.loads(text, object_hook=_typed)


def _plain(value: Any) -> Any:
    """Most of a frame is strings, so no call is spent on those."""
    if isinstance(value, tuple):
        items = [it if type(it) in _AS_IT_IS else _plain(it) for it in value]
        if not hasattr(value, "_fields"):
            return items
        return dict(zip(value._fields, items, strict=True), type=type(value).__name__)
    if isinstance(value, dict):
        return {key: it if type(it) in _AS_IT_IS else _plain(it) for key, it in value.items()}
    if isinstance(value, bytes):
        return {"type": "bytes", "value": base64.b64encode(value).decode()}
    return {"type": type(value).__name__, "value": value.value} if isinstance(value, Enum) else value


def _typed(fields: dict[str, Any]) -> Any:
    """The objects within it have been through here already."""
    for key, it in fields.items():
        if type(it) is list:
            fields[key] = _tuple(it)
    kind = fields.pop("type", None)
    if kind == "bytes":
        return base64.b64decode(fields["value"])
    return fields if kind is None else _KINDS[kind](**fields)


def _tuple(items: list[Any]) -> tuple[Any, ...]:
    return tuple([_tuple(it) if type(it) is list else it for it in items])
