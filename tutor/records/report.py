"""Who needs what. It reads only the summaries, so its cost does not grow with the number of attempts."""

import csv
import io
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from enum import Enum
from typing import NamedTuple

from tutor.course.outline import EDITION, Course, Outline
from tutor.language.language import Language
from tutor.practice.standing import TOPICS, Standing
from tutor.records.mistakes import in_words
from tutor.records.naming import filed, filing_order
from tutor.records.pupils import Pupil, pupils
from tutor.records.sittings import Sitting, best_sittings
from tutor.records.store import Store
from tutor.records.suspicions import PREFIX, Suspicion, suspicions
from tutor.rules.ideas.table import IDEAS, Idea
from tutor.text import Listed, Text, Words, msg, nmsg, pmsg

_MASTERED, _ENOUGH_TRIES, _SHAKY = 0.8, 3, 0.6
_MOST_IDEAS, _MOST_NAMES = 5, 6
WRONG_IDEAS = msg("Wrong ideas")


class Grasp(Enum):
    MASTERED = msg("Mastered")
    LEARNING = msg("Learning")
    STUCK = msg("Needs help")
    UNTRIED = msg("Not tried yet")


class Row(NamedTuple):
    pupil: Pupil
    standings: Mapping[str, Standing]
    mistakes: Mapping[tuple[str, str], int]
    """In how many attempts each mistake was made, by rule and reason."""
    finished: set[str]
    exam: Sitting | None
    """Their best sitting."""
    suspected: Mapping[str, Suspicion]

    def ideas(self) -> list[Text]:
        """One wrong answer may be a slip, and is worded so."""
        return [
            msg("Thinks that {idea}.", idea=IDEAS[idea].belief)
            if times > 1
            else msg("Answered once as if they thought that {idea}.", idea=IDEAS[idea].belief)
            for idea, (times, _) in self.suspected.items()
            if idea in IDEAS
        ]

    def need(self, rule: str) -> float:
        """1 for a pupil who is stuck on a rule or holds a wrong idea of it; a half if that may have been a slip."""
        times = [it.times for idea, it in self.suspected.items() if idea in IDEAS and IDEAS[idea].lesson == rule]
        return 1 if self.grasp(rule) is Grasp.STUCK else min(sum(times), 2) / 2

    def percent(self, rule: str) -> int | None:
        """How many in a hundred of their last tries were right at once, or None if they have made none."""
        standing = self.standings.get(rule)
        return round(100 * standing.accuracy) if standing and standing.recent else None

    def grasp(self, rule: str) -> Grasp:
        standing = self.standings.get(rule)
        if standing is None or not standing.recent:
            return Grasp.UNTRIED
        if standing.mastery >= _MASTERED:
            return Grasp.MASTERED
        is_stuck = len(standing.recent) >= _ENOUGH_TRIES and standing.accuracy < _SHAKY
        return Grasp.STUCK if is_stuck else Grasp.LEARNING


class Report(NamedTuple):
    lessons: Mapping[str, Outline]
    rows: list[Row]

    @property
    def rules(self) -> list[Outline]:
        return [lesson for lesson in self.lessons.values() if lesson.id in TOPICS]

    def of_group(self, group: str | None) -> "Report":
        return self._replace(rows=[row for row in self.rows if row.pupil.is_in(group)])

    def by_surname(self, language: Language) -> "Report":
        return self._replace(rows=sorted(self.rows, key=lambda row: filing_order(filed(row.pupil, language))))

    def advice(self) -> Text:
        """The rule that most pupils need, if a fifth do; else the first lesson that half have not finished."""
        needs = {rule.id: sum(row.need(rule.id) for row in self.rows) for rule in self.rules}
        worst = max(needs, key=lambda rule: needs[rule])
        if 5 * needs[worst] >= len(self.rows) > 0:
            return self._why(self.lessons[worst])
        for lesson in self.lessons.values():
            if 2 * (left := sum(lesson.id not in row.finished for row in self.rows)) >= len(self.rows):
                return nmsg(
                    "Teach next: **{lesson}**. One pupil has not finished it.",
                    "Teach next: **{lesson}**. {n} pupils have not finished it.",
                    left,
                    lesson=lesson.title,
                )
        return msg("Most of the class has finished every lesson.")

    def briefing(self) -> list[Text]:
        """The advice and the commonest wrong idea, which is told once if it is the advice's reason."""
        advice, shared = self.advice(), self.shared_ideas()[:1]
        for idea, names in self.held()[:1]:
            if advice == _teach_next(self.lessons[idea.lesson], held_by(idea, len(names))):
                return [_teach_next(self.lessons[idea.lesson], shared[0])]
        return [advice, *shared]

    def _why(self, rule: Outline) -> Text:
        """It gives the reason that most pupils have."""
        stuck = sum(row.grasp(rule.id) is Grasp.STUCK for row in self.rows)
        for idea, names in self.held():
            if idea.lesson == rule.id and len(names) >= stuck:
                return _teach_next(rule, held_by(idea, len(names)))
        return nmsg(
            "Teach next: **{lesson}**. One pupil needs help with it.",
            "Teach next: **{lesson}**. {n} pupils need help with it.",
            stuck,
            lesson=rule.title,
        )

    def held(self) -> list[tuple[Idea, list[Words]]]:
        """Each wrong idea that somebody holds, with their names, the commonest first."""
        holders = (
            (idea, [row.pupil.label for row in self.rows if idea.id in row.suspected]) for idea in IDEAS.values()
        )
        return sorted((it for it in holders if it[1]), key=lambda it: -len(it[1]))

    def shared_ideas(self) -> list[Text]:
        """The wrong ideas of most pupils, with who they are and what to tell them."""
        return [
            nmsg(
                "One pupil seems to think that **{idea}** ({names}). {correction}",
                "{n} pupils seem to think that **{idea}** ({names}). {correction}",
                len(names),
                idea=idea.belief,
                names=Listed(tuple(names[:_MOST_NAMES]), more=len(names) > _MOST_NAMES),
                correction=idea.correction,
            )
            for idea, names in self.held()[:_MOST_IDEAS]
        ]

    def commonest(self, rows: Iterable[Row], most: int = 3) -> list[Text]:
        by_reason, times = Counter[tuple[str, str]](), Counter[tuple[str, Text]]()
        for row in rows:
            by_reason.update(row.mistakes)
        for (rule, reason), count in sorted(by_reason.items()):
            if rule in self.lessons:
                times[rule, in_words(reason)] += count
        return [
            nmsg(
                "{mistake} ({lesson}, once).",
                "{mistake} ({lesson}, {n} times).",
                count,
                mistake=words,
                lesson=self.lessons[rule].title,
            )
            for (rule, words), count in times.most_common(most)
        ]

    def scores(self, row: Row, grasp: Grasp) -> Listed:
        """The rules that they grasp so, with how many of the last tries at each were right at once."""
        found = ((rule.title, row.standings[rule.id].score) for rule in self.rules if row.grasp(rule.id) is grasp)
        return Listed(tuple(counted(title, *score) for title, score in found))

    def as_csv(self, language: Language) -> bytes:
        """With a byte order mark, semicolons and whole numbers, as a Portuguese or Spanish spreadsheet expects."""
        say, out = language.plain, io.StringIO()
        rules = sorted(self.rules, key=lambda rule: rule.id != "board")  # The columns keep their released order.
        writer = csv.writer(out, delimiter=";")
        exam_column = pmsg("a released column of the report", "Exam")  # Spreadsheets find it by its heading.
        percents = [msg("{title} (%)", title=title) for title in (*(rule.title for rule in rules), exam_column)]
        ends = msg("Passed the exam"), msg("Commonest mistakes"), WRONG_IDEAS
        writer.writerow(map(say, (msg("Name"), pmsg("of pupils", "Class"), *percents, *ends)))
        for row in self.rows:
            shares = (row.percent(it.id) for it in rules)
            exam = ("", "")
            if row.exam is not None:
                exam = str(100 * row.exam.known // row.exam.asked), say(msg("Yes") if row.exam.passed else msg("No"))
            who = _as_text(say(row.pupil.label)), _as_text(row.pupil.group)
            writer.writerow((*who, *shares, *exam, say(*self.commonest([row])), say(*row.ideas())))
        return out.getvalue().encode("utf-8-sig")


def _teach_next(lesson: Outline, reason: Text) -> Text:
    return msg("Teach next: **{lesson}**. {reason}", lesson=lesson.title, reason=reason)


def held_by(idea: Idea, count: int) -> Text:
    return nmsg(
        "One pupil seems to think that **{idea}**.",
        "{n} pupils seem to think that **{idea}**.",
        count,
        idea=idea.belief,
    )


def counted(name: Words, some: int, count: int) -> Text:
    return msg("{name} ({some} of {count})", name=name, some=some, count=count)


def report(store: Store, course: Course) -> Report:
    store.summarise(store.pupils())
    lessons, owners = course.lessons, store.owners()
    standings: dict[str, dict[str, Standing]] = defaultdict(dict)
    for who, rule, body in store.rows("SELECT learner, rule, body FROM standings"):
        standings[who][rule] = Standing(*json.loads(body))
    mistakes: dict[str, dict[tuple[str, str], int]] = defaultdict(dict)
    for who, rule, reason, times in store.rows("SELECT learner, rule, reason, times FROM mistakes"):
        mistakes[who][rule, reason] = times
    finished: dict[str, set[str]] = defaultdict(set)
    for who, lesson, steps in store.rows(
        "SELECT learner, lesson, group_concat(step, char(10)) FROM best GROUP BY 1, 2"
    ):
        if lesson in lessons and steps != EDITION and not lessons[lesson].left(dict.fromkeys(steps.split("\n"), 0)):
            finished[who].add(lesson)
    everyone, exams = pupils(store), best_sittings(store, owners)
    ideas = store.settings([it.id for it in everyone], PREFIX)
    rows = [
        Row(it, standings[it.id], mistakes[it.id], finished[it.id], exams.get(it.id), suspicions(ideas[it.id]))
        for it in everyone
    ]
    return Report(lessons, rows)


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from taking it for a formula or a date."""
    return f"'{cell}" if re.match(r"[=+@-]|\d+[/.-]\d", cell) else cell
