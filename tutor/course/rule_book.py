"""The rule book: a page for each lesson, made from the lesson's own diagram and recap."""

from collections.abc import Callable, Sequence

from tutor.course.activity import AIDS, Action, Activity, Command, GoTo, Offer, Progress, View
from tutor.course.lesson import Lesson
from tutor.course.outline import Kind, Link
from tutor.course.tasks.base import Demonstration
from tutor.languages import TABLE, VARIETIES
from tutor.text import Foreign, Listed, msg

# A piece's special moves have pages of their own.
_SEE_ALSO = {"pawn": ("promotion", "en-passant"), "king": ("castling",)}


class RuleBook(Activity):
    """Opened ``aside``, from a refusal, it shows one page and leads back to where the learner was."""

    lacks = AIDS

    def __init__(self, rules: Sequence[str], load: Callable[[str], Lesson], first: str, *, aside: bool) -> None:
        self._rules, self._load, self._aside = [first] if aside else rules, load, aside
        self._index = self._rules.index(first)

    def start(self) -> View:
        lesson = self._load(self._rules[self._index])
        shown = [step for step in lesson.steps if step.goal is None]
        step = next((step for step in shown if step.id == lesson.diagram), shown[0])
        names = tuple(
            msg("In {language}: {title}", language=TABLE[code].called, title=Foreign(lesson.title, code))
            for code, *_ in VARIETIES.values()
        )
        view = Demonstration(step).start()
        view = view._replace(title=msg("Rule book"), prompt=lesson.title, status=Listed(names), points=lesson.recap)
        if self._aside:
            return view._replace(suggested=Offer("return", msg("Back"), "undo", None))
        last = self._index == len(self._rules) - 1
        related = (
            Offer(rule, self._load(rule).title, "book", Link(Kind.RULE, rule)) for rule in _SEE_ALSO.get(lesson.id, ())
        )
        return view._replace(
            progress=Progress(self._index, (False,) * len(self._rules)),
            offers=view.offers | {Command.NEXT},
            buttons=(*related, Offer("lesson", msg("Lesson"), "book", Link(Kind.LESSON, lesson.id))),
            suggested=Offer("map", msg("Back"), "back", None) if last else Command.NEXT,
        )

    def act(self, action: Action) -> View:
        if isinstance(action, GoTo):
            self._index = max(0, min(action.step, len(self._rules) - 1))
        elif action is Command.NEXT:
            self._index = min(self._index + 1, len(self._rules) - 1)
        return self.start()
