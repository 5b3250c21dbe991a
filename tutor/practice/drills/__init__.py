"""Generated exercises for the rules other than the six pieces."""

from tutor.practice.drills import basics
from tutor.practice.drills.cases import Drill

__all__ = ["DRILLS", "Drill"]

DRILLS: dict[str, dict[str, Drill]] = {
    "setup": basics.SETUP,
}
"""By lesson id, and then by the name of the goal."""
