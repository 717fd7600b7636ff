"""Events across the family's calendars: whose they are, and how they are spoken."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Self

from homeassistant.components.calendar import CalendarEvent
from homeassistant.util import dt as dt_util

from ...language.matching import contains, matching, same
from ...language.wording import Wording
from ..arguments import day_of
from ..days import instant
from ..feature import CannotError, Request
from ..household import named_in
from ..members import Member, members
from .calendars import FamilyCalendar

# A birthday is never further away.
A_YEAR = timedelta(days=366)
MAX_TITLE_CHARS = 200
USUAL_LENGTH = timedelta(hours=1)


@dataclass(frozen=True)
class Entry:
    calendar: FamilyCalendar
    event: CalendarEvent

    @property
    def key(self) -> str:
        return f"{self.calendar.id} {self.event.uid} {self.event.start}"

    @property
    def people(self) -> list[Member]:
        """Empty if it concerns everyone."""
        household = members(self.calendar.request.hass)
        return self.calendar.owners or named_in(self.event.summary, household)

    def concerns(self, people: Iterable[Member]) -> bool:
        """Nobody in particular stands for everyone."""
        asked = [*people]
        return not (asked and (own := self.people)) or any(each in own for each in asked)

    @property
    def bare_title(self) -> str:
        """Without the name that Teya adds on a shared calendar."""
        text, _, names = self.event.summary.removesuffix(")").rpartition(" (")
        known = {each.name for each in self.people}
        return text if text and known.issuperset(names.split(", ")) else self.event.summary

    def is_like(self, other: Self) -> bool:
        return same(self.bare_title, other.bare_title) and self.concerns(other.people)

    @property
    def name(self) -> str:
        """With whose it is, if its title does not say."""
        request, owners = self.calendar.request, self.calendar.owners
        if not owners or request.speaker in owners or named_in(self.event.summary, owners):
            return title(self.event)
        names = request.wording.all_of(each.name for each in owners)
        return request.wording.say("event_of", title=title(self.event), name=names)


@dataclass(frozen=True)
class Agenda:
    entries: list[Entry]
    """In order of their start."""
    unread: dict[str, str]
    """A sentence for each calendar that could not be read, by its id."""

    @property
    def gaps(self) -> str:
        return " ".join(self.unread.values())


async def read_agenda(calendars: list[FamilyCalendar], first: date, last: date) -> Agenda:
    entries: list[Entry] = []
    unread: dict[str, str] = {}

    async def read(calendar: FamilyCalendar) -> None:
        try:
            entries.extend([Entry(calendar, each) for each in await calendar.read(first, last)])
        except CannotError as error:
            unread[calendar.id] = error.outcome.speech

    await asyncio.gather(*map(read, calendars))
    if len(unread) == len(calendars):
        raise CannotError(" ".join(unread.values()))
    entries.sort(key=lambda each: (each.event.start_datetime_local, each.calendar.id))
    return Agenda(entries, unread)


def titled(request: Request, said: str, entries: list[Entry]) -> tuple[list[Entry], bool]:
    """With whether that is sure. "The dentist appointment" is Dentist, and "football party" may
    not be Football."""
    wording, titles = request.wording, {each.event.summary for each in entries}
    bare = wording.without(wording.without_opening(said, "articles"), "calendar") or said
    sure = {*matching(bare, titles), *(text for text in titles if same(text, said))}
    found = sure or {text for text in titles if text and contains(said, text)}
    return [each for each in entries if each.event.summary in found], bool(sure)


def title(event: CalendarEvent) -> str:
    return " ".join(event.summary.split())[:MAX_TITLE_CHARS]


def first_day(event: CalendarEvent) -> date:
    return event.start_datetime_local.date()


def last_day(event: CalendarEvent) -> date:
    """An event's end is the first moment after it."""
    return max(first_day(event), (event.end_datetime_local - timedelta(seconds=1)).date())


def wall_start(event: CalendarEvent) -> datetime:
    return event.start_datetime_local.replace(tzinfo=None)


def last_of_range(request: Request, first: date, end_day: str | None) -> date:
    last = day_of(request, end_day, start=first) if end_day else first
    if last < first:
        raise CannotError(request.wording.say("ends_first"))
    if last - first > A_YEAR:
        raise CannotError(request.wording.say("too_many_days"))
    return last


def on_the_clock(start: datetime, end: datetime) -> tuple[datetime, datetime]:
    """Wall-clock times, in the home's zone. If a clock change skips the start, both move."""
    zone = dt_util.get_default_time_zone()
    real_start = dt_util.as_local(instant(start, zone))
    end += real_start.replace(tzinfo=None) - start
    return real_start, dt_util.as_local(instant(end, zone))


def repeats(event: CalendarEvent) -> bool:
    return bool(event.rrule or event.recurrence_id)


def overlap(one: CalendarEvent, other: CalendarEvent) -> bool:
    """A birthday takes up nobody's day."""
    return not (one.all_day or other.all_day) and (
        one.start_datetime_local < other.end_datetime_local
        and other.start_datetime_local < one.end_datetime_local
    )


def when(event: CalendarEvent, wording: Wording) -> str:
    first, last = first_day(event), last_day(event)
    start = wording.day(first) if event.all_day else wording.moment(event.start_datetime_local)
    overnight = event.end_datetime_local - event.start_datetime_local < timedelta(1)
    if first == last or (overnight and not event.all_day):
        return start
    return wording.say("until", when=start, date=wording.full_date(last))


def at_time(entry: Entry, wording: Wording) -> str:
    clock = wording.clock(entry.event.start_datetime_local.time())
    return wording.say("event_at", title=entry.name, time=clock)


def for_model(entry: Entry) -> str:
    event = entry.event
    start, end = event.start_datetime_local, event.end_datetime_local
    span = f"{start:%a %Y-%m-%d}" + ("" if event.all_day else f" {start:%H:%M}")
    if last_day(event) != first_day(event):
        span += (
            f" to {last_day(event):%a %Y-%m-%d}"
            if event.all_day
            else f" to {end:%a %Y-%m-%d %H:%M}"
        )
    elif not event.all_day:
        span += f"-{end:%H:%M}"
    notes = [each.name for each in entry.calendar.owners] + ["repeats"] * repeats(event)
    notes += [" ".join(event.location.split())[:60]] if event.location else []
    return f"{span} {title(event)[:80]}" + (f" ({', '.join(notes)})" if notes else "")


def clashes(request: Request, new: Entry, agenda: Agenda) -> str:
    """A sentence, or nothing."""
    wording, people = request.wording, new.people
    others = [
        at_time(each, wording)
        for each in agenda.entries
        if overlap(each.event, new.event) and each.concerns(people)
    ]
    return wording.say("clashes", events=wording.some_of(others, 2)) if others else ""
