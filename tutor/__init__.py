"""A tutor for the rules of chess, in Portuguese and Spanish.

The names in ``__all__`` are the offered API. Everything else is internal.
"""

from tutor.rules.reasons import Reason, Refusal
from tutor.rules.refusals import refuse

__version__ = "0.1.0"

__all__ = ["Reason", "Refusal", "__version__", "refuse"]
