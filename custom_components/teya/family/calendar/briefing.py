"""The coming week, for the prompt. A slow calendar never holds up an answer."""

import asyncio
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from homeassistant.components.calendar import CalendarEvent
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ..feature import CannotError, Request
from .calendars import WRITES, FamilyCalendar, family_calendars
from .events import Entry, first_day, for_model

DAYS = 7
MAX_CHARS = 2000
_WAIT_SECONDS = 0.25
# A change in the cloud leaves no trace in Home Assistant until it next polls.
_FRESH_FOR = timedelta(minutes=1)


@dataclass(frozen=True)
class _Week:
    version: object
    read_at: datetime
    events: asyncio.Task[list[CalendarEvent] | None]


_WEEKS = HassKey[dict[str, _Week]]("teya_calendar_weeks")


async def briefing(request: Request) -> str:
    if not (calendars := family_calendars(request)):
        return "Calendar: none"
    today = dt_util.now().date()
    weeks = [(calendar, _week(calendar, today)) for calendar in calendars]
    await asyncio.wait([week for _, week in weeks], timeout=_WAIT_SECONDS)
    entries: list[Entry] = []
    unread = []
    for calendar, week in weeks:
        if week.done() and (events := week.result()) is not None:
            entries += [Entry(calendar, each) for each in events]
        else:
            unread.append(calendar.names[0])
    entries.sort(key=lambda each: each.event.start_datetime_local)

    lines = [
        f"Calendar, to {today + timedelta(DAYS):%a %Y-%m-%d}:" + ("" if entries else " nothing")
    ]
    room = MAX_CHARS
    for entry in entries:
        line = for_model(entry)
        if (room := room - len(line) - 1) < 0:
            lines.append(f"More from {first_day(entry.event)} on: use get_events.")
            break
        lines.append(line)
    if unread:
        lines.append(f"This leaves out {', '.join(unread)}: use get_events.")
    return "\n".join(lines)


def _week(calendar: FamilyCalendar, today: date) -> asyncio.Task[list[CalendarEvent] | None]:
    hass, now = calendar.request.hass, dt_util.utcnow()
    state = hass.states.get(calendar.id)
    version = today, hass.data.get(WRITES), state and state.last_reported
    weeks = hass.data.setdefault(_WEEKS, {})

    async def read() -> list[CalendarEvent] | None:
        try:
            return await calendar.read(today, today + timedelta(DAYS))
        except CannotError:
            return None

    week = weeks.get(calendar.id)
    if not week or week.version != version or now - week.read_at > _FRESH_FOR:
        task = hass.async_create_background_task(read(), "Teya calendar")
        week = weeks[calendar.id] = _Week(version, now, task)
    return week.events
