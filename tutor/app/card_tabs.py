"""Home's tabs for practice and for the rules. They are imported on use, since the first frame is the path."""

from collections.abc import Iterator

from tutor.app.cards import Promise, banners, card, section
from tutor.app.pages import Card, Cards
from tutor.app.session import Session
from tutor.course.outline import Course, Kind, Link, Outline
from tutor.language.labels import TO_WORK_ON
from tutor.practice.standing import DRILLED, EXAM, PIECES, Standing
from tutor.records.learner import Learner
from tutor.text import Listed, msg, nmsg, pmsg


def _review(course: Course, learner: Learner) -> Iterator[Promise]:
    lessons = course.lessons
    if titles := [lessons[rule].title for rule in learner.due() if rule in lessons]:
        lead = nmsg("One rule to review today", "{n} rules to review today", len(titles))
        line = Listed(tuple(titles[:3]), more=len(titles) > 3)
        yield Promise(Link(Kind.REVIEW), lead, line, ("restart",), pmsg("button", "Review"))


def practice_page(session: Session) -> Cards:
    course, learner = session.library.course, session.learner

    def cards(topics: tuple[str, ...]) -> Iterator[Card]:
        for it in course.lessons.values():
            if it.id in topics:
                now = learner.standings.get(it.id, Standing())
                note = msg("Level {level}", level=now.level)
                yield card(session, Link(Kind.PRACTICE, it.id), it.title, it.picture, share=now.accuracy, note=note)

    count = len(learner.suspected)
    note = nmsg("One idea to set right", "{n} ideas to set right", count) if count else ""
    promises = list(_review(course, learner))
    # The exam is always open, but a beginner who presses the largest button must not find themselves in it.
    if leads_to_exam := learner.game(EXAM) is not None or learner.next_lesson(course) is None:
        lead = msg("Show that you know the rules, and earn your diploma.")
        label = msg("Start") if learner.game(EXAM) is None else msg("Open")
        promises.append(Promise(Link(Kind.EXAM), lead, msg("Exam"), ("exam",), label))
    mixed = card(session, Link(Kind.MIXED), msg("Mixed practice"), ("swap",), is_next=not promises)
    together = [
        mixed,
        card(session, Link(Kind.TO_WORK_ON), TO_WORK_ON, ("hint",), note=note),
        card(session, Link(Kind.PLACEMENT), msg("Where to start"), ("ask",)),
    ]
    if not leads_to_exam:
        together.append(card(session, Link(Kind.EXAM), msg("Exam"), ("exam",), name="exam"))
    units = (
        card(session, Link(Kind.UNIT_CHECK, it.lessons[-1].id), it.title, ("exam",)) for it in course.built_in.units
    )
    sections = (
        section(session, msg("For you"), together),
        section(session, msg("Practise a piece"), cards(PIECES)),
        section(session, msg("Practise a rule"), cards(DRILLED)),
        section(session, msg("The units' challenges"), units),
    )
    return Cards(sections, banners(session, *promises), obvious=None if promises else mixed.button.id)


def rules_page(session: Session) -> Cards:
    def rule(it: Outline) -> Card:
        return card(session, Link(Kind.RULE, it.id), it.title, it.picture)

    return Cards(
        tuple(section(session, it.title, map(rule, it.lessons)) for it in session.library.course.built_in.units)
    )
