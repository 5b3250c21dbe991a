"""A step being played. There is one kind of task for each way of answering."""

from tutor.course.goals.base import MoveGoal
from tutor.course.goals.claiming import ClaimDraw
from tutor.course.goals.marking import MarkAttackers, Marking, MarkMoves
from tutor.course.goals.place import Place
from tutor.course.goals.questions import Question
from tutor.course.goals.writing import Write
from tutor.course.lesson import Step
from tutor.course.tasks.answering import QuestionTask
from tutor.course.tasks.base import Demonstration, Task
from tutor.course.tasks.charting import ChartTask
from tutor.course.tasks.claiming import ClaimTask
from tutor.course.tasks.moving import MoveTask
from tutor.course.tasks.placing import PlaceTask
from tutor.course.tasks.tapping import TapTask
from tutor.course.tasks.writing import WriteTask


def task_for(step: Step, *, uncounted: bool = False) -> Task:
    """If ``uncounted``, the learner is not told how many moves or attackers there are to mark."""
    match step.goal:
        case MarkMoves() | MarkAttackers() if uncounted:
            return ChartTask(step, step.goal)
        case ClaimDraw():
            return ClaimTask(step, step.goal)
        case Write():
            return WriteTask(step, step.goal)
        case MoveGoal():
            return MoveTask(step, step.goal)
        case Question():
            return QuestionTask(step, step.goal)
        case Marking():
            return TapTask(step, step.goal)
        case Place():
            return PlaceTask(step, step.goal)
    return Demonstration(step)
