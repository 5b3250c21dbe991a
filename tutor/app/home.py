"""The home screen: the course map, and the other pages of cards."""

from collections.abc import Iterator
from functools import partial

from tutor.app.cards import Promise, banners, card, section
from tutor.app.frames import Signal
from tutor.app.pages import Card, Cards
from tutor.app.session import Session, Showing
from tutor.course.outline import Course, Kind, Link, Outline, Unit
from tutor.language.labels import PRODUCT, TO_WORK_ON, standing
from tutor.practice.standing import DRILLED, EXAM, PIECES, Standing
from tutor.records.learner import Learner
from tutor.text import Listed, Words, msg, nmsg, pmsg

_TABS = {
    "lessons": pmsg("tab", "Lessons"),
    "practice": pmsg("tab", "Practise"),
    "play": pmsg("tab", "Play"),
    "rules": pmsg("tab", "Rules"),
}
_PLACEMENT = Promise(
    Link(Kind.PLACEMENT),
    msg("A few questions find where you should start."),
    msg("I know some chess"),
    ("ask",),
    msg("Start"),
)


def home(session: Session, tab: str = "lessons") -> Showing:
    def turn_to(other: str) -> None:
        session.redo(home, session, other)
        session.cues.append(Signal.PERFORM)
        session.saying = None

    page = {"lessons": _lessons, "practice": _practice, "play": _play, "rules": _rules}[tab](session)
    tabs = tuple(
        session.button(f"tab-{it}", name, None, partial(turn_to, it), "chosen" if it == tab else "plain", also=[it])
        for it, name in _TABS.items()
    )
    first = page.banners[:1]
    return Showing(
        page._replace(tabs=tabs),
        PRODUCT,
        (_TABS[tab], *(words for it in page.banners for words in (it.lead, it.line))),
        "continue" if first else None,
        tuple(msg("Type a number, or press Enter for: {choice}.", choice=it.line) for it in first),
        offers_settings=True,
        on_idle=partial(take_in_lessons, session),
    )


def take_in_lessons(session: Session) -> bool:
    """A teacher's lessons, as their files come and change. Says whether any has."""
    faults = session.library.refresh()
    if faults:
        session.tell(*faults[:2], kind="trouble")
    return faults is not None


def _lessons(session: Session) -> Cards:
    course, learner = session.library.course, session.learner
    units = sorted(course.units, key=lambda unit: unit in course.built_in.units)  # A teacher's own come first.
    if today := tuple(lesson for lesson in course.lessons.values() if lesson.id in learner.today):
        rest = (Unit(unit.title, tuple(it for it in unit.lessons if it not in today)) for unit in units)
        units = [Unit(msg("Today's lessons"), today), *(unit for unit in rest if unit.lessons)]
    onward = _continue(course, learner, today)

    def lesson(it: Outline) -> Card:
        link, done = Link(Kind.LESSON, it.id), learner.done(it.id)
        make = partial(card, session, link, it.title, it.picture, is_next=link == onward.link)
        if it.id in learner.known and it.left(done):
            return make(note=msg("You know this"), is_known=True)
        if done and it.left(done):
            return make(share=sum(step in done for step in it.steps) / len(it.steps))
        return make(stars=it.stars(done))

    sections = tuple(section(session, unit.title, map(lesson, unit.lessons)) for unit in units)
    placement = () if learner.has_begun or today else (_PLACEMENT,)
    return Cards(sections, banners(session, onward, *placement, *_review(course, learner)))


def _continue(course: Course, learner: Learner, today: tuple[Outline, ...]) -> Promise:
    for it in today:
        if it.left(done := learner.done(it.id)):
            label = msg("Continue") if done else msg("Start")
            return Promise(Link(Kind.LESSON, it.id), msg("Your lesson for today"), it.title, it.picture, label)
    lesson = learner.next_lesson(course)
    if lesson is None:
        return _exam(learner, msg("You have finished every lesson."))
    link = Link(Kind.LESSON, lesson.id)
    if not learner.has_begun:
        return Promise(
            link, msg("Your first lesson: {lesson}", lesson=lesson.title), msg("I am new"), lesson.picture, msg("Start")
        )
    if not learner.done(lesson.id) and not learner.resume(lesson):
        return Promise(link, msg("Your next lesson"), lesson.title, lesson.picture, msg("Continue"))
    line = standing(lesson.title, learner.resume(lesson), len(lesson.steps))
    return Promise(link, msg("Carry on where you left off"), line, lesson.picture, msg("Continue"))


def _exam(learner: Learner, lead: Words) -> Promise:
    label = msg("Start") if learner.game(EXAM) is None else msg("Open")
    return Promise(Link(Kind.EXAM), lead, msg("Exam"), ("exam",), label)


def _review(course: Course, learner: Learner) -> Iterator[Promise]:
    lessons = course.lessons
    if titles := [lessons[rule].title for rule in learner.due() if rule in lessons]:
        lead = nmsg("One rule to review today", "{n} rules to review today", len(titles))
        line = Listed(tuple(titles[:3]), more=len(titles) > 3)
        yield Promise(Link(Kind.REVIEW), lead, line, ("restart",), pmsg("button", "Review"))


def _practice(session: Session) -> Cards:
    course, learner = session.library.course, session.learner

    def cards(topics: tuple[str, ...]) -> Iterator[Card]:
        for it in course.lessons.values():
            if it.id in topics:
                now = learner.standings.get(it.id, Standing())
                note = msg("Level {level}", level=now.level)
                yield card(session, Link(Kind.PRACTICE, it.id), it.title, it.picture, share=now.mastery, note=note)

    count = len(learner.suspected)
    note = nmsg("One idea to set right", "{n} ideas to set right", count) if count else ""
    together = (
        card(session, Link(Kind.MIXED), msg("Mixed practice"), ("swap",)),
        card(session, Link(Kind.TO_WORK_ON), TO_WORK_ON, ("hint",), note=note),
        card(session, Link(Kind.PLACEMENT), msg("Where to start"), ("ask",)),
    )
    units = (
        card(session, Link(Kind.UNIT_CHECK, it.lessons[-1].id), it.title, ("exam",)) for it in course.built_in.units
    )
    sections = (
        section(session, msg("For you"), together),
        section(session, msg("Practise a piece"), cards(PIECES)),
        section(session, msg("Practise a rule"), cards(DRILLED)),
        section(session, msg("Check the whole unit"), units),
    )
    exam = _exam(learner, msg("Show that you know the rules, and earn your diploma."))
    return Cards(sections, banners(session, *_review(course, learner), exam))


def _play(session: Session) -> Cards:
    from tutor.app.play_page import play_page  # It reads the mini-games, which no other page needs.

    return play_page(session)


def _rules(session: Session) -> Cards:
    def rule(it: Outline) -> Card:
        return card(session, Link(Kind.RULE, it.id), it.title, it.picture)

    return Cards(
        tuple(section(session, it.title, map(rule, it.lessons)) for it in session.library.course.built_in.units)
    )
