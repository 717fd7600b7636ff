"""Keeping alarms and reminders, and setting each off once when it is due."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.signal_type import SignalType

from ..storage.alerts import Alert, Kind, async_change_alerts, async_load_alerts
from ..storage.database import StorageError
from .days import instant
from .phones import notify_house
from .repeats import occurrences

_LOGGER = logging.getLogger(__name__)

SCHEDULE = HassKey["Schedule"]("teya_schedule")
SCHEDULE_CHANGED: SignalType[()] = SignalType("teya_schedule_changed")

_RETRY_LOADING = timedelta(minutes=1)

# Gets the alert as it was when it fell due.
type Delivery = Callable[[HomeAssistant, Alert], Awaitable[None]]


@dataclass(frozen=True)
class WentOff:
    alert: Alert
    at: datetime
    heard: asyncio.Event = field(default_factory=asyncio.Event)


def due(alert: Alert) -> datetime:
    return alert.at if alert.at.tzinfo else instant(alert.at, dt_util.get_default_time_zone())


def each_time(alert: Alert) -> Iterator[Alert]:
    """The alert as it is now, and after each repetition."""
    times = occurrences(alert.rule, alert.at) if alert.rule else [alert.at]
    return (replace(alert, at=at) for at in times)


def still_to_come(alert: Alert) -> Alert | None:
    now = dt_util.utcnow()
    return next((each for each in each_time(alert) if due(each) > now), None)


def occurrence_id(alert: Alert) -> str:
    return f"{alert.id}@{due(alert).timestamp():.0f}"


class Schedule:
    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, deliveries: Mapping[Kind, Delivery]
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._deliveries = deliveries
        self._alerts: dict[str, Alert] = {}
        self._loaded = False
        self._writing = asyncio.Lock()
        self._cancel_wake_up: CALLBACK_TYPE | None = None
        self._running = False
        self.went_off: dict[str, WentOff] = {}
        """The last in each room, for "okay", "stop" and "snooze"."""
        self.one_at_a_time = defaultdict[str | None, asyncio.Lock](asyncio.Lock)
        """By room, so that an "okay" belongs to one reminder."""

    async def start(self) -> None:
        """Nothing goes off until Home Assistant has started, and has its voices and phones."""
        hass, entry = self._hass, self._entry
        hass.data[SCHEDULE] = self
        with suppress(StorageError):
            await self.current()
        entry.async_on_unload(async_at_started(hass, self._run))
        entry.async_on_unload(hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self._on_change))
        entry.async_on_unload(self._stop)

    @property
    def alerts(self) -> list[Alert]:
        """The soonest first."""
        return sorted(self._alerts.values(), key=due)

    async def current(self) -> list[Alert]:
        """Raises StorageError while the file cannot be read."""
        async with self._writing:
            if not self._loaded:
                self._alerts = {each.id: each for each in await async_load_alerts(self._hass)}
                self._loaded = True
                self._on_change()
        return self.alerts

    async def change(self, put: Sequence[Alert] = (), remove: Sequence[Alert] = ()) -> None:
        async with self._writing:
            await async_change_alerts(self._hass, put, remove)
            for alert in remove:
                self._alerts.pop(alert.id, None)
            self._alerts |= {alert.id: alert for alert in put}
        self._on_change()

    @callback
    def _run(self, _hass: HomeAssistant) -> None:
        self._running = True
        self._on_change()

    @callback
    def _stop(self) -> None:
        self._running = False
        self._wake_up_at(None)

    @callback
    def _on_change(self, _event: Event | None = None) -> None:
        async_dispatcher_send(self._hass, SCHEDULE_CHANGED)
        if self._running:
            retry = None if self._loaded else dt_util.utcnow() + _RETRY_LOADING
            self._wake_up_at(min(map(due, self._alerts.values()), default=retry))

    def _wake_up_at(self, when: datetime | None) -> None:
        if self._cancel_wake_up:
            self._cancel_wake_up()
        self._cancel_wake_up = (
            async_track_point_in_utc_time(self._hass, self._set_off_due, when) if when else None
        )

    async def _set_off_due(self, _planned: datetime) -> None:
        with suppress(StorageError):
            await self.current()
        now = dt_util.utcnow()
        for alert in self.alerts:
            if due(alert) > now or not self._running:
                break
            del self._alerts[alert.id]
            missed = alert
            for each in each_time(alert):  # Of several that were missed, only the last goes off.
                if due(each) > now:
                    self._alerts[alert.id] = each
                    break
                missed = each
            self._entry.async_create_background_task(
                self._hass, self._deliver(missed), "Teya alert"
            )
        self._on_change()

    async def _deliver(self, alert: Alert) -> None:
        """The disk is told last, so that a crash before anyone has heard it loses nothing."""
        try:
            await self._deliveries[alert.kind](self._hass, alert)
        except Exception as error:  # Another integration's, say. Its message may quote the text.
            _LOGGER.error("Delivering a %s failed with %s", alert.kind, type(error).__name__)
            clock = f"{dt_util.as_local(due(alert)):%H:%M}"
            notify_house(self._hass, f"{clock} {alert.text}".strip(), occurrence_id(alert))
        with suppress(StorageError):
            async with self._writing:
                following = self._alerts.get(alert.id)
                await async_change_alerts(self._hass, [following] if following else [], [alert])


async def async_forget_schedule(hass: HomeAssistant) -> None:
    """The satellites forget their alarms too."""
    hass.data.pop(SCHEDULE, None)
    async_dispatcher_send(hass, SCHEDULE_CHANGED)
    await async_change_alerts(hass, [], await async_load_alerts(hass))
