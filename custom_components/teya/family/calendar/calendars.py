"""Which calendar entities Teya uses, and reading and writing one."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

import probatio
from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.components.calendar.const import DATA_COMPONENT, CalendarEntityFeature
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ...const import CONF_CALENDAR
from ...entity import assistant_options
from ...language.matching import closest
from ..feature import Call, CannotError, Request, ask_which
from ..members import Member, members
from ..names import spoken_names, usable_state

_LOGGER = logging.getLogger(__name__)

# Counts Teya's writes, because not every calendar updates its state after one.
WRITES = HassKey[int]("teya_calendar_writes")

_READ_SECONDS = 5


@dataclass(frozen=True)
class FamilyCalendar:
    request: Request
    entity: CalendarEntity
    names: list[str]
    owners: list[Member]
    """Empty if it is everyone's."""

    @property
    def id(self) -> str:
        return self.entity.entity_id

    @property
    def is_local(self) -> bool:
        return self.entity.platform.platform_name == "local_calendar"

    def can(self, feature: CalendarEntityFeature) -> bool:
        return bool((self.entity.supported_features or 0) & feature)

    def check_writable(self, feature: CalendarEntityFeature) -> None:
        if not self.request.may(POLICY_CONTROL, self.id):
            raise CannotError(self.request.wording.say("not_allowed"))
        if not self.can(feature):
            deleting = feature is CalendarEntityFeature.DELETE_EVENT
            raise self._cannot("calendar_cannot_delete" if deleting else "calendar_read_only")

    async def read(self, first: date, last: date) -> list[CalendarEvent]:
        """Whatever touches those days."""
        start, end = (dt_util.start_of_local_day(day) for day in (first, last + timedelta(1)))
        if not self.entity.available:
            raise self._cannot("calendar_unreadable")
        async with self._explaining("calendar_unreadable"), asyncio.timeout(_READ_SECONDS):
            events = await self.entity.async_get_events(self.request.hass, start, end)
        # Some calendars also return an all-day event on the day at whose midnight it ends.
        return sorted(
            (
                each
                for each in events
                if each.start_datetime_local < end
                and (each.end_datetime_local > start or each.start_datetime_local == start)
            ),
            key=lambda each: each.start_datetime_local,
        )

    async def create(self, event: CalendarEvent) -> None:
        fields = _fields(event) | ({"rrule": event.rrule} if event.rrule else {})
        if self.is_local:  # It alone lets an event have its old identity back.
            identity = {"uid": event.uid, "recurrence_id": event.recurrence_id}
            fields |= {name: value for name, value in identity.items() if value}
        async with self._writing():
            await self.entity.async_create_event(**fields)

    async def update(self, event: CalendarEvent) -> None:
        assert event.uid
        async with self._writing():
            await self.entity.async_update_event(event.uid, _fields(event), event.recurrence_id)

    async def delete(self, event: CalendarEvent, *, and_later: bool = False) -> None:
        assert event.uid
        scope = "THISANDFUTURE" if and_later and event.recurrence_id else None
        async with self._writing():
            await self.entity.async_delete_event(event.uid, event.recurrence_id, scope)

    @asynccontextmanager
    async def _writing(self) -> AsyncIterator[None]:
        self.entity.async_set_context(self.request.context)
        try:
            async with self._explaining("calendar_failed"):
                yield
        finally:
            self.request.hass.data[WRITES] = self.request.hass.data.get(WRITES, 0) + 1

    @asynccontextmanager
    async def _explaining(self, phrase: str) -> AsyncIterator[None]:
        try:
            yield
        except (HomeAssistantError, OSError, probatio.Invalid) as error:
            _LOGGER.warning("%s failed with %s", self.id, type(error).__name__)
            raise self._cannot(phrase) from None

    def _cannot(self, phrase: str) -> CannotError:
        return CannotError(self.request.wording.say(phrase, calendar=self.names[0]))


def _fields(event: CalendarEvent) -> dict[str, Any]:
    start, end = (
        dt_util.as_local(each) if isinstance(each, datetime) else each
        for each in (event.start, event.end)
    )
    notes = {"description": event.description, "location": event.location}
    return {"summary": event.summary, "dtstart": start, "dtend": end} | {
        name: value for name, value in notes.items() if value
    }


def family_calendars(request: Request) -> list[FamilyCalendar]:
    hass = request.hass
    household, shared = members(hass), assistant_options(hass).get(CONF_CALENDAR)
    chosen = [shared, *(member.calendar for member in household)]
    return [
        FamilyCalendar(
            request,
            entity,
            spoken_names(hass, state),
            [each for each in household if each.calendar == entity.entity_id != shared],
        )
        for entity in hass.data[DATA_COMPONENT].entities
        if (state := usable_state(request, entity.entity_id, chosen))
    ]


def some_calendars(request: Request) -> list[FamilyCalendar]:
    if not (calendars := family_calendars(request)):
        raise CannotError(request.wording.say("no_calendars"))
    return calendars


def calendar_to_add_to(
    request: Request, member: Member | None, name: str | None, call: Call
) -> FamilyCalendar:
    """The one that was named, or the member's own, or the family's."""
    calendars, wording = some_calendars(request), request.wording
    writable = [each for each in calendars if each.can(CalendarEntityFeature.CREATE_EVENT)]
    if name:
        bare = wording.without(name, "calendar")
        named = [(alias, each) for each in calendars for alias in each.names]
        pairs = closest(name, named, _first) or closest(bare or name, named, _first)
        if not (found := [each for _, each in pairs]):
            raise CannotError(wording.say("no_such_calendar", name=name))
    else:
        shared = [each for each in writable if not each.owners]
        chosen = assistant_options(request.hass).get(CONF_CALENDAR)
        found = (
            [each for each in writable if member in each.owners]
            or [each for each in calendars if each.id == chosen]
            or [each for each in shared if wording.mentions(each.names[0], "family")]
            or shared
            or [each for each in writable if member is None and request.speaker in each.owners]
            or writable
            or calendars[:1]
        )
    if len(choices := {each.names[0]: each for each in found}) > 1:
        raise ask_which(request, {each: call.with_(calendar=each) for each in choices})
    found[0].check_writable(CalendarEntityFeature.CREATE_EVENT)
    return found[0]


def _first(pair: tuple[str, FamilyCalendar]) -> str:
    return pair[0]
