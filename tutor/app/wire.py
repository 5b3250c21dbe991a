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
    return _typed(json.loads(text))


def _plain(value: Any) -> Any:
    if type(value) in _AS_IT_IS:
        return value
    if isinstance(value, bytes):
        return {"type": "bytes", "value": base64.b64encode(value).decode()}
    if isinstance(value, Enum):
        return {"type": type(value).__name__, "value": value.value}
    if hasattr(value, "_asdict"):
        return {"type": type(value).__name__, **_plain(value._asdict())}
    if isinstance(value, dict):
        return {key: _plain(it) for key, it in value.items()}
    return list(map(_plain, value)) if isinstance(value, tuple) else value


def _typed(value: Any) -> Any:
    if not isinstance(value, dict):
        return tuple(map(_typed, value)) if isinstance(value, list) else value
    fields = {key: _typed(it) for key, it in value.items()}
    kind = fields.pop("type", None)
    if kind == "bytes":
        return base64.b64decode(fields["value"])
    return fields if kind is None else _KINDS[kind](**fields)
