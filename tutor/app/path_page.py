"""The path: one landscape with its stops, the button for today, and the ladder that leads to the others."""

from collections.abc import Callable, Iterator
from functools import partial

from tutor.app.journey import FIRST_RANK, LANDSCAPES, LAST_RANK, Journey
from tutor.app.pages import Emphasis
from tutor.app.paths import Ladder, Path, Rung, Stop, Today
from tutor.app.session import Label, Session
from tutor.app.today import CHALLENGE, plan
from tutor.authoring.course import mini_games
from tutor.course.logbook import FULL_GAME
from tutor.course.outline import Kind, Link, Outline, Unit
from tutor.play.characters import CHARACTERS
from tutor.text import Words, msg, nmsg, pmsg

ONWARD = 0
"""In place of a rank: wherever the next stop is."""
_TEACHER = 1
"""The rank of what a teacher has chosen or written."""
_EXAM = msg("Exam and diploma")


class Surveyor:
    """Makes one frame's path. A landscape goes by its rank on the ladder."""

    def __init__(
        self, session: Session, journey: Journey, go: Callable[[int, Link], object], look: Callable[[int], object]
    ) -> None:
        """``go`` opens a link, and is told the landscape to come back to. ``look`` turns to a landscape."""
        self._session, self._journey, self._learner, self._go, self._look = session, journey, session.learner, go, look
        lessons = session.library.course.lessons.values()
        self._plan, self._asides = plan(session.library.course, journey)
        self._chosen = [it for it in lessons if it.id in self._learner.today]
        self._own = [it for it in lessons if it.path is not None and it not in self._chosen]
        self._units = dict(enumerate(journey.units, FIRST_RANK))
        self._titles: dict[int, Words] = {rank: unit.title for rank, unit in self._units.items()} | {LAST_RANK: _EXAM}
        if self._own or self._chosen:
            self._titles[_TEACHER] = msg("Your teacher's lessons") if self._own else msg("Today's lessons")
        self._rank = ONWARD

    def path(self, rank: int | None, rose_from: int | None) -> Path:
        """With no ``rank``, a teacher's lessons come first until they are finished."""
        session, say = self._session, self._session.say
        if rank is None and not all(map(self._journey.is_solved, (*self._chosen, *self._own))):
            rank = _TEACHER
        self._rank = rank = rank if rank is not None and rank in self._titles else self._onward()
        lead: Label = ""
        if rank in self._units:
            number = rank - FIRST_RANK
            lead = msg("Unit {number} of {count}", number=number + 1, count=len(self._units))
            landscape, stops = LANDSCAPES[number % len(LANDSCAPES)], tuple(self._unit(self._units[rank]))
        elif rank == _TEACHER:
            landscape, stops = "school", tuple(map(self._lesson, (*self._chosen, *self._own)))
        else:
            landscape, stops = "castle", tuple(self._castle())
        today, rungs = self._today(), tuple(map(self._rung, sorted(self._titles)))
        self._offer_the_rest({it.button.id for it in stops})
        ladder = Ladder(say(msg("From pawn to queen")), rungs, self._journey.rank, self._journey.has_passed, rose_from)
        guide = ("guide-cheering" if rose_from else "guide-pointing") if session.learner.preferences.guide else None
        return Path(landscape, say(lead), say(self._titles[rank]), stops, today, ladder, guide, None)

    def _onward(self) -> int:
        kind, target = self._plan.link
        if kind not in (Kind.LESSON, Kind.UNIT_CHECK):
            return LAST_RANK
        if kind is Kind.LESSON and any(it.id == target for it in (*self._chosen, *self._own)):
            return _TEACHER
        return next(rank for rank, unit in self._units.items() if any(it.id == target for it in unit.lessons))

    def _today(self) -> Today:
        session, (link, lead, line, label, parts, part) = self._session, self._plan
        typed = [line] if self._learner.has_begun else [line, msg("I am new")]
        button = session.button("continue", label, "next", partial(self._go, ONWARD, link), "gold", also=typed)
        others = tuple(
            session.button(it.link.kind.value, it.label, it.icon, partial(self._go, ONWARD, it.link), it.emphasis)
            for it in self._asides
        )
        return Today(button, session.say(lead), session.say(line), parts, part, others)

    def _rung(self, rank: int) -> Rung:
        session, journey = self._session, self._journey
        look = partial(self._look, rank)
        button = session.option(f"rank-{rank}", self._titles[rank], None, look, chosen=rank == self._rank)
        is_finished = (
            journey.finished[rank - FIRST_RANK] if rank in self._units else rank == LAST_RANK and journey.has_passed
        )
        notes = [pmsg("unit", "Finished")] if is_finished else []
        if rank == journey.rank:
            notes.append(msg("Your pawn is now a queen!") if journey.has_passed else msg("Your pawn is here."))
        return Rung(button, rank, is_finished, (button.label, *map(session.say, notes)))

    def _offer_the_rest(self, shown: set[str]) -> None:
        """A lesson in another landscape can still be typed by its name, which is translated only then."""
        for it in self._session.library.course.lessons.values():
            if (name := f"lesson-{it.id}") not in shown:
                self._session.offer(name, partial(self._go, ONWARD, Link(Kind.LESSON, it.id)), it.title, name, it.id)

    def _unit(self, unit: Unit) -> Iterator[Stop]:
        journey = self._journey
        for lesson in unit.lessons:
            yield self._lesson(lesson)
            for game in (it for it in mini_games() if it.lesson == lesson.id):
                wins = self._learner.games.wins(game.id)
                yield self._game(Link(Kind.GAME, game.id), game.title, (*game.picture, "flag"), wins)
        link, is_passed = Link(Kind.UNIT_CHECK, unit.lessons[-1].id), journey.has_passed_check(unit)
        note = msg("To move up") if journey.waits_for_check(unit) else ""
        yield self._stop(link, CHALLENGE, ("star",), (is_passed,), is_passed, journey.check(unit) or None, note)

    def _castle(self) -> Iterator[Stop]:
        has_passed = self._journey.has_passed
        yield self._stop(Link(Kind.EXAM), msg("Exam"), ("exam",), (has_passed,), has_passed)
        yield self._stop(Link(Kind.MIXED), msg("Mixed practice"), ("swap",), (), False)
        for level, it in CHARACTERS.items():
            wins = self._learner.games.wins(FULL_GAME, level)
            stop = self._game(Link(Kind.OPPONENT, str(level)), it.name, (), wins)
            yield stop._replace(parts=(wins > 0,), figure=it.figure)

    def _lesson(self, it: Outline) -> Stop:
        done, stop = self._learner.done(it.id), partial(self._stop, Link(Kind.LESSON, it.id), it.title, it.picture)
        if self._journey.is_solved(it):
            return stop(it.parts_done(done), True, it.stars(done))
        if it.id in self._learner.known:
            return stop(it.parts_done(done), True, None, msg("You know this"))
        return stop(it.parts_done(done), False, None, msg("For today") if it in self._chosen else "")

    def _game(self, link: Link, title: Words, picture: tuple[str, ...], wins: int) -> Stop:
        stop = self._stop(link, title, picture, (), wins > 0)
        told = [self._session.say(nmsg("One win", "{n} wins", wins))] if wins else []
        return stop._replace(spoken=(*stop.spoken, *told))

    def _stop(
        self,
        link: Link,
        title: Words,
        picture: tuple[str, ...],
        parts: tuple[bool, ...],
        is_done: bool,
        stars: int | None = None,
        note: Label = "",
    ) -> Stop:
        session, say = self._session, self._session.say
        emphasis: Emphasis = "gold" if link == self._plan.link else "known" if is_done else "plain"
        back_to = ONWARD if emphasis == "gold" and self._rank != _TEACHER else self._rank
        typed = [link.target] if link.kind in (Kind.LESSON, Kind.GAME) else []
        name, deed = f"{link.kind.value}-{link.target}", partial(self._go, back_to, link)
        button = session.button(name, title, None, deed, emphasis, also=typed)
        standing: Label = nmsg("One star", "{n} stars", stars) if stars else ""
        if any(parts) and not all(parts):
            standing = msg("Parts done: {done} of {count}", done=sum(parts), count=len(parts))
        spoken = tuple(filter(None, (button.label, say(standing), say(note))))
        return Stop(button, picture, spoken, parts, stars, say(note))
