"""Adding an event."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import islice, takewhile
from typing import Any

import probatio
from homeassistant.components.calendar import CalendarEvent
from homeassistant.components.calendar.const import CalendarEntityFeature
from homeassistant.util import dt as dt_util
from homeassistant.util.uuid import random_uuid_hex

from ..arguments import (
    DAY,
    REPEAT,
    TIME,
    WHO,
    WORD,
    day_of,
    given,
    optional,
    rule_of,
    short_text,
    time_of,
    wall_time_of,
    whole,
)
from ..feature import Call, CannotError, Inverse, Outcome, Plan, Request, Tool
from ..household import find_members, named_in
from ..members import Member
from ..repeats import ending, occurrences, repeat_words
from .calendars import FamilyCalendar, calendar_to_add_to, some_calendars
from .events import (
    MAX_TITLE_CHARS,
    USUAL_LENGTH,
    Entry,
    clashes,
    first_day,
    last_day,
    last_of_range,
    on_the_clock,
    read_agenda,
    wall_start,
    when,
)
from .undoing import record, take_back_event

_COMPARED_FOR = timedelta(weeks=9)


def _is_local(request: Request, call: Call) -> bool:
    people = find_members(request, call.arguments.get("who"), call)
    return _target(request, people, call).is_local


def _target(request: Request, people: list[Member], call: Call) -> FamilyCalendar:
    owner = people[0] if len(people) == 1 else None
    return calendar_to_add_to(request, owner, call.arguments.get("calendar"), call)


async def add_event(
    request: Request,
    title: str,
    who: str | None = None,
    calendar: str | None = None,
    location: str | None = None,
    **timing: Any,
) -> Outcome | Plan:
    wording = request.wording
    call = Call(
        "add_event", given(title=title, who=who, calendar=calendar, location=location) | timing
    )
    event, repetition = _timed(request, **timing)
    people = find_members(request, who, call)
    target = _target(request, people, call)
    if unnamed := [
        each.name for each in people if each not in [*target.owners, *named_in(title, people)]
    ]:
        title = f"{title} ({', '.join(unnamed)})"
    new = Entry(target, replace(event, summary=title, location=location, uid=random_uuid_hex()))

    starts = _first_starts(event)
    last = max(last_day(event), starts[-1].date())
    agenda = await read_agenda(some_calendars(request), first_day(event), last)
    if target.id in agenda.unread:  # It might be there already.
        raise CannotError(agenda.gaps)
    twins = [
        each
        for each in agenda.entries
        if each.event.all_day == event.all_day
        and wall_start(each.event) in starts
        and each.is_like(new)
    ]
    if twins:
        phrase = "event_exists" if len(twins) >= len(starts) else "event_partly_exists"
        return Outcome(wording.say(phrase, title=twins[0].name, when=when(twins[0].event, wording)))

    described = when(event, wording)
    if repetition:
        described = wording.say("repeating", when=described, repeat=repetition)
    sentences = [
        wording.say("event_added", title=new.name, when=described),
        wording.say("in_the_past") if last_day(event) < dt_util.now().date() else "",
        clashes(request, new, agenda),
    ]
    can_delete = target.can(CalendarEntityFeature.DELETE_EVENT)

    async def add() -> Outcome:
        await target.create(new.event)
        inverse = Inverse.of(take_back_event, entity_id=target.id, event=record(new.event))
        speech = " ".join(filter(None, sentences))
        return Outcome(speech, inverse=inverse if can_delete else Inverse.none(title))

    if can_delete:
        return await add()
    question = wording.say("add_for_good", calendar=target.names[0], title=title, when=described)
    return Plan(add, question=question)


def _first_starts(event: CalendarEvent) -> list[datetime]:
    """Enough of a series to notice that it is there already."""
    first = wall_start(event)
    starts = occurrences(event.rrule, first) if event.rrule else [first]
    return [*takewhile(lambda each: each < first + _COMPARED_FOR, starts)]


def _timed(
    request: Request,
    day: str,
    time: str | None = None,
    minutes: int | None = None,
    end_day: str | None = None,
    end_time: str | None = None,
    repeat: str | None = None,
    until: str | None = None,
) -> tuple[CalendarEvent, str]:
    """An event without a title, and how it repeats in words."""
    wording = request.wording
    if not time and (end_time or (minutes or 0) % 1440):
        raise CannotError(wording.say("what_time"))
    wall = wall_time_of(request, day, time) if time else None
    rule, first = rule_of(request, repeat, wall.date() if wall else day_of(request, day))
    # Models mix these two up, and nobody means occurrences that overlap each other.
    if rule and end_day:
        second = next(
            islice(occurrences(rule, datetime.combine(first, datetime.min.time())), 1, None)
        )
        if day_of(request, end_day, start=first) >= second.date():
            end_day, until = None, until or end_day
    elif not rule:
        end_day, until = end_day or until, None
    last = last_of_range(request, first, end_day)
    final = day_of(request, until, start=first) if until else None
    if final and final < first:
        raise CannotError(wording.say("ends_first"))

    start: date
    end: date
    if wall:
        start = datetime.combine(first, wall.time())
        end = datetime.combine(last, time_of(request, end_time) if end_time else wall.time())
        if not end_time:
            end += timedelta(minutes=minutes) if minutes and last == first else USUAL_LENGTH
        elif end <= start:
            end += timedelta(1)
        start, end = on_the_clock(start, end)
    else:
        start, end = first, max(last + timedelta(1), first + timedelta(minutes=minutes or 0))
    repetition = repeat_words(rule, wording) if rule else ""
    if rule and final:
        rule = ending(rule, datetime.combine(final, datetime.max.time()) if wall else final)
        repetition = wording.say("until", when=repetition, date=wording.full_date(final))
    return CalendarEvent(start, end, "", rrule=rule), repetition


TITLE = {probatio.Required("title"): short_text(MAX_TITLE_CHARS)}

TOOL = Tool(
    add_event,
    "Add an event to the calendar. Without `time` it lasts all day.",
    probatio.Schema(
        TITLE
        | DAY
        | TIME
        | {
            optional("minutes"): whole(1, 366 * 1440),
            optional("end_time"): WORD,
            optional("end_day", "The last, if it takes several days"): WORD,
        }
        | REPEAT
        | {optional("until", "The last day of a repeat"): WORD}
        | WHO
        | {
            optional("location"): short_text(200),
            optional("calendar", "Only if one was named"): WORD,
        }
    ),
    may_run_early=_is_local,
)
