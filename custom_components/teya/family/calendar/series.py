"""A repeating event from today on. Calendars show only its occurrences, never the series itself."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import takewhile

from homeassistant.components.calendar import CalendarEvent
from homeassistant.util import dt as dt_util

from ..repeats import ending, occurrences, rule_parts
from .calendars import FamilyCalendar
from .events import A_YEAR, first_day, wall_start

_LONGEST = timedelta(days=20 * 366)


async def from_today(calendar: FamilyCalendar, event: CalendarEvent) -> list[CalendarEvent]:
    """A year's occurrences. A rule that counts gets its last day instead, and all of them."""
    first = min(first_day(event), dt_util.now().date())
    last = first_day(event) + A_YEAR
    events = await _occurrences(calendar, event.uid, first, last)
    counted = {
        each.rrule: each
        for each in reversed(events)
        if each.rrule and "COUNT" in rule_parts(each.rrule)
    }
    if not counted:
        return events
    for rule, each in counted.items():
        days = (at.date() for at in occurrences(rule, wall_start(each)))
        last = max(last, *takewhile(lambda day: day < first + _LONGEST, days), first)
    events = await _occurrences(calendar, event.uid, first, last)
    ends: dict[str | None, str] = {
        each.rrule: ending(each.rrule, each.start) for each in events if each.rrule in counted
    }
    return [replace(each, rrule=ends.get(each.rrule) or each.rrule) for each in events]


async def delete_from_today(calendar: FamilyCalendar, events: list[CalendarEvent]) -> None:
    """The past stays. An occurrence that was moved is apart from its series, and outlives it."""
    first, last = first_day(events[0]), first_day(events[-1])
    tried: list[CalendarEvent] = []
    while left := [each for each in events if each not in tried]:
        tried.append(each := next((each for each in left if each.rrule), left[0]))
        await calendar.delete(each, and_later=bool(each.rrule) or not calendar.is_local)
        events = await _occurrences(calendar, each.uid, first, last)


async def restore(calendar: FamilyCalendar, events: list[CalendarEvent]) -> None:
    """Start each rule again, then drop the occurrences that had been cancelled or moved."""
    first, last = first_day(events[0]), first_day(events[-1])
    if heads := {(each.summary, each.rrule): each for each in reversed(events) if each.rrule}:
        last = max(last, first + A_YEAR)

    def looks(event: CalendarEvent) -> tuple[object, ...]:
        """Only a local calendar keeps ids, which tell an event from its twin."""
        identity = event.uid, None if event.rrule else event.recurrence_id
        return event.summary, event.start, identity if calendar.is_local else None

    wanted = {(looks(each), each.rrule) for each in events}
    there = await calendar.read(first, last)
    present = {*map(looks, there)}
    for head in heads.values():
        if looks(head) in present:
            continue
        before = {(each.uid, each.start, each.rrule) for each in there}
        await calendar.create(replace(head, recurrence_id=None))
        there = await calendar.read(first, last)
        for each in there:
            if each.summary != head.summary or (each.uid, each.start, each.rrule) in before:
                continue
            if (looks(each), head.rrule) in wanted:
                present.add(looks(each))
            else:
                await calendar.delete(each)
    for each in events:
        if looks(each) not in present:
            await calendar.create(replace(each, rrule=None))


async def _occurrences(
    calendar: FamilyCalendar, uid: str | None, first: date, last: date
) -> list[CalendarEvent]:
    return [each for each in await calendar.read(first, last) if each.uid == uid]
