"""Moving and cancelling events."""

from dataclasses import replace
from datetime import datetime, timedelta

import probatio
from homeassistant.components.calendar import CalendarEvent
from homeassistant.components.calendar.const import CalendarEntityFeature
from homeassistant.util import dt as dt_util

from ..arguments import TIME, WHO, WORD, day_of, given, optional, time_of
from ..feature import (
    Call,
    CannotError,
    Inverse,
    Outcome,
    Plan,
    Question,
    Request,
    Tool,
    ask_which,
)
from ..household import find_members
from .adding import TITLE
from .calendars import some_calendars
from .events import (
    A_YEAR,
    USUAL_LENGTH,
    Entry,
    clashes,
    first_day,
    last_day,
    on_the_clock,
    read_agenda,
    repeats,
    titled,
    when,
)
from .series import delete_from_today, from_today
from .undoing import move_event_back, record, relocate, restore_events


async def move_event(
    request: Request,
    title: str,
    new_day: str | None = None,
    new_time: str | None = None,
    id: str | None = None,
    **which: str,
) -> Outcome:
    wording = request.wording
    if not (new_day or new_time):
        raise CannotError(wording.say("when"))
    call = Call("move_event", given(title=title, new_day=new_day, new_time=new_time) | which, id=id)
    entry = await _find(request, call, title, **which)
    calendar, old = entry.calendar, entry.event
    if calendar.can(CalendarEntityFeature.UPDATE_EVENT):
        calendar.check_writable(CalendarEntityFeature.UPDATE_EVENT)
    else:
        calendar.check_writable(CalendarEntityFeature.DELETE_EVENT)
        calendar.check_writable(CalendarEntityFeature.CREATE_EVENT)
    new = _moved(request, old, new_day, new_time)
    if new.start == old.start:
        return Outcome(wording.say("event_exists", title=entry.name, when=when(old, wording)))

    agenda = await read_agenda(some_calendars(request), first_day(new), last_day(new))
    others = replace(agenda, entries=[each for each in agenda.entries if each.key != entry.key])
    if any(each.is_like(entry) and each.event.start == new.start for each in others.entries):
        return Outcome(wording.say("event_exists", title=entry.name, when=when(new, wording)))
    await relocate(calendar, old, new)
    sentences = [
        wording.say("event_moved", title=entry.name, when=when(new, wording)),
        wording.say("only_that_one") if repeats(old) else "",
        wording.say("in_the_past") if last_day(new) < dt_util.now().date() else "",
        clashes(request, Entry(calendar, new), others),
    ]
    inverse = Inverse.of(move_event_back, entity_id=calendar.id, old=record(old), new=record(new))
    return Outcome(" ".join(filter(None, sentences)), inverse=inverse)


def _moved(
    request: Request, old: CalendarEvent, day: str | None, time: str | None
) -> CalendarEvent:
    """A weekday is in the event's own week, unless that day has gone."""
    was = first_day(old)
    week_start = max(dt_util.now().date(), was - timedelta(was.weekday()))
    is_weekday = day and not any(map(str.isdigit, day))
    new_day = day_of(request, day, start=week_start if is_weekday else None) if day else was
    if old.all_day and not time:
        return replace(old, start=new_day, end=new_day + (last_day(old) - was) + timedelta(1))
    start, end = old.start_datetime_local, old.end_datetime_local
    new_start = datetime.combine(new_day, time_of(request, time) if time else start.time())
    length = USUAL_LENGTH if old.all_day else end - start
    start, end = on_the_clock(new_start, new_start + length)
    return replace(old, start=start, end=end)


async def cancel_event(
    request: Request, title: str, series: bool | None = None, id: str | None = None, **which: str
) -> Plan:
    wording = request.wording
    call = Call("cancel_event", given(title=title, series=series) | which, id=id)
    entry = await _find(request, call, title, **which)
    calendar, event = entry.calendar, entry.event
    calendar.check_writable(CalendarEntityFeature.DELETE_EVENT)
    one = wording.say("event_when", title=entry.name, when=when(event, wording))
    if repeats(event) and series is None and "day" not in which:
        picked = replace(call, id=entry.key)
        answers = {
            "just_one": picked.with_(series=False),
            "whole_series": picked.with_(series=True),
        }
        raise CannotError(wording.say("one_or_all", event=one), Question(by_words=answers))

    whole = bool(series) and repeats(event)
    events = await from_today(calendar, event) if whole else [event]
    name = wording.say("every_event", title=entry.name) if whole else one
    # Without its rule, a series could only come back as separate events, and only a year's worth.
    reversible = calendar.can(CalendarEntityFeature.CREATE_EVENT) and (
        not whole or calendar.is_local or any(each.rrule for each in events)
    )

    async def cancel() -> Outcome:
        await (delete_from_today(calendar, events) if whole else calendar.delete(event))
        kept = [record(each if whole else replace(each, rrule=None)) for each in events]
        inverse = Inverse.of(restore_events, entity_id=calendar.id, events=kept, whole=whole)
        speech = wording.say("event_cancelled", event=name)
        return Outcome(speech, inverse=inverse if reversible else Inverse.none(entry.name))

    return Plan(cancel, [name], "" if reversible else wording.say("cancel_for_good", event=name))


async def _find(
    request: Request,
    call: Call,
    title: str,
    day: str | None = None,
    time: str | None = None,
    who: str | None = None,
) -> Entry:
    """Without a day, a series stands for its next occurrence."""
    wording, now = request.wording, dt_util.now()
    people = find_members(request, who, call)
    first = day_of(request, day) if day else now.date()
    agenda = await read_agenda(some_calendars(request), first, first if day else first + A_YEAR)
    entries = [each for each in agenda.entries if each.concerns(people)]
    if time:
        at = time_of(request, time)
        entries = [each for each in entries if each.event.start_datetime_local.time() == at]
    found, sure = titled(request, title, entries)
    if call.id:
        found, sure = [each for each in entries if each.key == call.id], True
    if not day:
        found = [each for each in found if each.event.end_datetime_local > now] or found
        series = {(each.calendar.id, each.event.uid or each.key): each for each in reversed(found)}
        found = sorted(series.values(), key=lambda each: each.event.start_datetime_local)
    if not found:
        missing = wording.say("no_such_event_on", title=title, day=wording.day(first))
        speech = missing if day else wording.say("no_such_event", title=title)
        raise CannotError(f"{speech} {agenda.gaps}".strip())
    choices = {
        wording.say("event_when", title=each.name, when=when(each.event, wording)): each
        for each in found
    }
    if len(choices) > 1 or not sure:
        raise ask_which(
            request, {name: replace(call, id=each.key) for name, each in choices.items()}
        )
    if not found[0].event.uid:
        raise CannotError(wording.say("calendar_read_only", calendar=found[0].calendar.names[0]))
    return found[0]


_WHICH = TITLE | {optional("day", "When it is now, if that was said"): WORD} | TIME | WHO

TOOLS = (
    Tool(
        move_event,
        "Move an event, or one occurrence of it.",
        probatio.Schema(_WHICH | {optional("new_day"): WORD, optional("new_time"): WORD}),
    ),
    Tool(
        cancel_event,
        "Delete an event.",
        probatio.Schema(_WHICH | {optional("series", "All of a repeating one"): bool}),
        deletes=True,
    ),
)
