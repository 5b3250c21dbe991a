"""A tutor for the rules of chess, in Portuguese and Spanish.

The names in ``__all__`` are the offered API. Everything else is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutor.rules.marks import Refusal
    from tutor.rules.reasons import Reason
    from tutor.rules.refusals import refuse

__version__ = "0.1.0"

__all__ = ["Reason", "Refusal", "__version__", "refuse"]


def __getattr__(name: str) -> object:
    """The rules are imported on use, because the window's first frame does without python-chess."""
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module("tutor.rules.refusals"), name)
