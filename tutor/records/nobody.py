"""A learner who leaves no record: whatever they do stays in memory, and goes with them."""

import weakref

from tutor.records.database import create
from tutor.records.learner import Learner
from tutor.records.store import Store


class _Memory(Store):
    """It never opens the progress file."""

    def _open_as_it_is(self) -> bool:
        self._db, self._is_checked = create(None), True
        weakref.finalize(self, self._db.close)
        return True


class Nobody(Learner):
    def __init__(self, beside: Learner) -> None:
        """They have done nothing yet, and speak the language of the learner ``beside`` them."""
        super().__init__(_Memory(beside.path.parent))
        if beside.language is not None:
            self.choose_language(beside.language)
