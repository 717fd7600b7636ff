"""Reversing changes to a calendar. An event may have a new id by then, so its title counts too."""

from dataclasses import replace
from datetime import date, datetime
from typing import Any

from homeassistant.components.calendar import CalendarEvent
from homeassistant.components.calendar.const import CalendarEntityFeature

from ..feature import Request
from .calendars import FamilyCalendar, family_calendars
from .events import A_YEAR, first_day, title, when
from .series import restore

type Record = dict[str, Any]

_TEXTS = ("summary", "description", "location", "uid", "recurrence_id", "rrule")


def record(event: CalendarEvent) -> Record:
    times = {"start": event.start.isoformat(), "end": event.end.isoformat()}
    return times | {name: value for name in _TEXTS if (value := getattr(event, name)) is not None}


def _event(fields: Record) -> CalendarEvent:
    parse = (datetime if "T" in fields["start"] else date).fromisoformat
    times: Record = {name: parse(fields[name]) for name in ("start", "end")}
    return CalendarEvent(**fields | times)


async def take_back_event(request: Request, entity_id: str, event: Record) -> str:
    wording, added = request.wording, _event(event)
    calendar = _calendar(request, entity_id, CalendarEntityFeature.DELETE_EVENT)
    if not calendar or not (found := await _find(calendar, added, anywhere=True)):
        return wording.say("already_gone")
    await calendar.delete(replace(found, recurrence_id=None))
    return wording.say("event_cancelled", event=_name(request, found, whole=bool(added.rrule)))


async def restore_events(
    request: Request, entity_id: str, events: list[Record], whole: bool
) -> str:
    if not (calendar := _calendar(request, entity_id, CalendarEntityFeature.CREATE_EVENT)):
        return request.wording.say("already_gone")
    await restore(calendar, [*map(_event, events)])
    name = _name(request, _event(events[0]), whole=whole)
    return request.wording.say("event_restored", event=name)


async def move_event_back(request: Request, entity_id: str, old: Record, new: Record) -> str:
    wording, was = request.wording, _event(old)
    calendar = _calendar(request, entity_id, CalendarEntityFeature.CREATE_EVENT)
    if not calendar or not (found := await _find(calendar, _event(new))):
        return wording.say("already_gone")
    await relocate(calendar, found, replace(found, start=was.start, end=was.end))
    return wording.say("event_moved", title=title(found), when=when(was, wording))


async def relocate(calendar: FamilyCalendar, old: CalendarEvent, new: CalendarEvent) -> None:
    """Where it takes two steps, a failure between them leaves two events and never none."""
    if calendar.can(CalendarEntityFeature.UPDATE_EVENT):
        await calendar.update(new)
    else:
        await calendar.create(replace(new, rrule=None, recurrence_id=None))
        await calendar.delete(old)


def _name(request: Request, event: CalendarEvent, *, whole: bool) -> str:
    phrase = "every_event" if whole else "event_when"
    return request.wording.say(phrase, title=title(event), when=when(event, request.wording))


def _calendar(
    request: Request, entity_id: str, feature: CalendarEntityFeature
) -> FamilyCalendar | None:
    for each in family_calendars(request):
        if each.id == entity_id:
            each.check_writable(feature)
            return each
    return None


async def _find(
    calendar: FamilyCalendar, event: CalendarEvent, *, anywhere: bool = False
) -> CalendarEvent | None:
    day = first_day(event)
    there = [each for each in await calendar.read(day, day) if each.start == event.start]
    there.sort(key=lambda each: each.recurrence_id == event.recurrence_id)
    found = [each for each in there if each.uid == event.uid] or [
        each for each in there if each.summary == event.summary and not calendar.is_local
    ]
    if not found and anywhere:
        found = [each for each in await calendar.read(day, day + A_YEAR) if each.uid == event.uid]
    return found[-1] if found else None
