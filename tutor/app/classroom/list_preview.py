"""A list before it is added: the columns that were taken, the classes, and a tick for each name."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial

from tutor.app.classroom.classes import NO_CLASS
from tutor.app.classroom.room import Room, short
from tutor.app.classroom.same_pupils import ask_or_admit
from tutor.app.classroom.ticking import HOW_TO_TICK, all_or_none, tick
from tutor.app.forms import cancel_or
from tutor.app.intents import Typed
from tutor.app.pages import Button, Field, Form, Group
from tutor.app.session import Label, Session, Showing, sheet
from tutor.records.pupils import LONGEST_NAME, class_key
from tutor.records.roster import Roster
from tutor.records.roster.layouts import Layout
from tutor.text import InputError, msg, nmsg, pmsg

ADD_A_LIST = msg("Add a list")
_COLUMNS = msg("Columns")
_A_WHOLE_SCHOOL = 100
_HOW_WITH_A_CLASS = (
    msg("Type # and a number, such as #2, to tick it or to untick it. What is ticked has a +."),
    msg("Type their class, or just press Enter, to add them."),
)


class Selection:
    """What the teacher has made of a list so far."""

    def __init__(self, roster: Roster) -> None:
        self.read(roster)

    def read(self, roster: Roster) -> None:
        self.roster, self.doubts = roster, list(roster.doubts())
        self.ticked = {index for index, it in enumerate(roster.listings) if not it.left_out}
        self.sizes = Counter(class_key(it.group) for it in roster.entries)
        self.names = {class_key(it.group): it.group for it in reversed(roster.entries)}
        is_school = len(self.sizes) > 1 and self.sizes.total() > _A_WHOLE_SCHOOL
        self.hidden = set(self.sizes if is_school else ())
        """The classes that are not wanted. Of a whole school, a teacher wants few."""

    def in_view(self) -> list[int]:
        listings = enumerate(self.roster.listings)
        return [index for index, it in listings if it.left_out or class_key(it.entry.group) not in self.hidden]

    def chosen(self) -> list[int]:
        return [it for it in self.in_view() if it in self.ticked]


def preview(room: Room, selection: Selection) -> Showing:
    session, roster, chosen = room.session, selection.roster, selection.chosen()
    say, entries = session.say, roster.entries
    asks = bool(roster.lone_title) or "" in selection.sizes or any(not roster.listings[it].entry.group for it in chosen)

    def add(group: str) -> None:
        if not chosen:
            raise InputError(msg("Choose a class first.") if selection.hidden else msg("Tick a name first."))
        found = roster.recognised(room.store, group if asks else "", chosen)
        ask_or_admit(room, [found[it] for it in chosen])

    def read(line: Typed) -> None:
        """A class may be called 3, so while one is asked for, the third row is #3."""
        text = line.text
        if text.startswith("#"):
            if not (text[1:].strip().isdigit() and session.pick(text[1:].strip())):
                raise InputError(msg("Nothing here has the number {number}.", number=text))
        elif (asks and text.isdigit()) or not session.pick(text):
            if text.isdigit() and not asks:
                raise InputError(HOW_TO_TICK)
            add(text or roster.lone_title)

    heading = [nmsg("One name was found.", "{n} names were found.", len(entries))] if entries else []
    if len(chosen) != len(entries) or not entries:
        heading.append(nmsg("One is ticked.", "{n} are ticked.", len(chosen)) if chosen else msg("None is ticked."))
    warnings = [*selection.doubts]
    if out := len(roster.listings) - len(entries):
        warnings.append(
            nmsg("One line was left out. It is at the end.", "{n} lines were left out. They are at the end.", out)
        )
    page = Form(
        Field(say(msg("Class, such as 5A (optional)")), LONGEST_NAME, roster.lone_title) if asks else None,
        cancel_or(session, msg("Add")),
        "list",
        say(*heading),
        tuple(map(say, warnings)),
        groups=tuple(_choices(session, selection)),
        ticks=tuple(_names(session, selection)),
    )
    notes = (note for it in page.groups for note in it.notes)
    speech = page.heading, *page.warnings, *notes, *(f"{roster.listings[it].entry.name}." for it in chosen[:40])
    how = _HOW_WITH_A_CLASS if asks else (HOW_TO_TICK, msg("Press Enter to add them."))
    return Showing(page, ADD_A_LIST, speech, how=how, on_submit=add, on_line=read)


def _choices(session: Session, selection: Selection) -> Iterator[Group]:
    roster, hidden = selection.roster, selection.hidden
    if tables := roster.tables():
        change = partial(session.show, columns, session, selection)
        notes = dict.fromkeys(session.say(note) for it in tables for note in roster.columns(it))
        yield session.group("", session.button("columns", msg("Change the columns"), "edit", change), notes=notes)
    if len(selection.sizes) > 1:
        classes = (
            tick(
                session,
                f"class-{key}",
                msg("{name} ({number})", name=selection.names[key] or NO_CLASS, number=size),
                partial(hidden.symmetric_difference_update, [key]),
                chosen=key not in hidden,
            )
            for key, size in selection.sizes.items()
        )
        shown = selection.sizes.keys() - hidden
        both = all_or_none(session, hidden.clear if hidden else None, partial(hidden.update, shown) if shown else None)
        yield session.group(msg("Which classes?"), *both, *classes)


def _names(session: Session, selection: Selection) -> Iterator[Group]:
    """Under their class, whose name is thus never cut. Those left out come last, under the reason."""
    kept, left_out = defaultdict[str, list[Button]](list), defaultdict[str, list[Button]](list)
    for index in selection.in_view():
        (name, group), _, why, _ = selection.roster.listings[index]
        flip = partial(selection.ticked.symmetric_difference_update, [index])
        label = f"{name} · {group}" if why and group else name
        row = tick(session, f"row-{index}", label, flip, chosen=index in selection.ticked)
        (left_out[session.say(why)] if why else kept[class_key(group)]).append(row)
    for key, rows in kept.items():
        title: Label = selection.names[key] or (NO_CLASS if len(selection.sizes) > 1 else "")
        yield session.group("" if selection.roster.lone_title else title, *rows)
    yield from (session.group(why, *rows) for why, rows in left_out.items())


def columns(session: Session, selection: Selection) -> Showing:
    groups = [it for table in enumerate(selection.roster.tables()) for it in _layout(session, selection, *table)]
    done = session.button("done", msg("Done"), "yes", session.back, "primary")
    return sheet(_COLUMNS, (*groups, session.group("", done)))._replace(obvious=done.id, how=(HOW_TO_TICK,))


def _layout(session: Session, selection: Selection, number: int, layout: Layout) -> Iterator[Group]:
    roster = selection.roster

    def change(new: Layout) -> None:
        lists = new.lists
        if lists == layout.lists and (not new.name or len(new.name) % lists):  # The columns no longer share out evenly.
            lists = max(1, len(new.name))
        selection.read(roster.with_layout(layout, new._replace(lists=lists, is_guessed=False)))

    def options(kind: str, taken: tuple[int, ...]) -> Iterator[Button]:
        for at in roster.filled(layout):
            name, group = (tuple(it for it in part if it != at) for part in (layout.name, layout.group))
            if at not in taken:
                name, group = ((*name, at), group) if kind == "name" else (name, (*group, at))
            label = f"{short(roster.label(layout, at))} ({at + 1})"
            deed = partial(change, layout._replace(name=name, group=group))
            yield tick(session, f"{kind}-{number}-{at}", label, deed, chosen=at in taken)

    numbers = {it.number for it in roster.layouts[layout]}
    found = [it.entry for it in roster.listings if it.number in numbers and not it.left_out][:3]
    sample = [it.label for it in found] or [session.say(msg("Choose the column of the names."))]
    order = msg("If the name is in several columns, choose them in order: first the given name, then the surnames.")
    yield session.group(msg("Name"), *options("name", layout.name), notes=[order])
    if len(layout.name) > 1:
        ways = (
            ("joined", msg("Parts of one name"), 1),
            ("apart", msg("Lists side by side"), layout.lists if layout.lists > 1 else len(layout.name)),
        )
        buttons = (
            tick(
                session, f"{way}-{number}", label, partial(change, layout._replace(lists=it)), chosen=it == layout.lists
            )
            for way, label, it in ways
        )
        yield session.group(msg("These columns are"), *buttons)
    yield session.group(pmsg("of pupils", "Class"), *options("group", layout.group))
    yield session.group(msg("This gives"), notes=sample)
