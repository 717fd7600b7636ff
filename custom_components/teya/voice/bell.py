"""Ringing one satellite's timers, and telling it enough to ring them by itself."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta

from homeassistant.components.timer_list import (
    TimerItem,
    TimerListEntity,
    TimerListEvent,
    TimerListEventType,
    TimerStatus,
)
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..family.timers.finishing import async_notify_finished, finished_words, lateness
from ..link.events import Countdowns
from .room import Room
from .speaking import Voice

# Long enough for a satellite to be redialled after a restart of either side.
_WAIT_FOR_SATELLITE_SECONDS = 10
# After a long power cut, the pasta is past saving and the family may be asleep.
_TOO_LATE_TO_RING = timedelta(hours=1)


class Bell:
    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        timers: TimerListEntity,
        voice: Callable[[], Awaitable[Voice]],
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._timers = timers
        self._voice = voice
        self._room: Room | None = None
        self._connected = asyncio.Event()
        self._silenced: set[str] = set()

    @callback
    def start(self) -> CALLBACK_TYPE:
        """Once Home Assistant has started, so that there is a voice for the timers that are due."""
        for timer in self._timers.timers:
            if timer.status is TimerStatus.FINISHED:
                self._on_update(TimerListEvent(TimerListEventType.FINISHED, timer))
        return self._timers.async_subscribe_updates(self._on_update)

    def set_room(self, room: Room | None) -> None:
        self._room = room
        if room:
            self._connected.set()
            self._entry.async_create_task(self._hass, self._send_countdowns())
        else:
            self._connected.clear()

    def on_wake(self) -> None:
        finished = (each for each in self._timers.timers if each.status is TimerStatus.FINISHED)
        self._silenced = {timer.timer_id for timer in finished}

    async def forget_silenced(self) -> None:
        """From here on, "stop the timer" means one that is still running."""
        for timer in self._timers.timers:
            if timer.timer_id in self._silenced:
                await self._timers.async_remove_timer(timer.timer_id)

    @callback
    def _on_update(self, event: TimerListEvent) -> None:
        if event.event_type is TimerListEventType.FINISHED:
            self._entry.async_create_background_task(
                self._hass, self._ring(event.item), "Teya bell"
            )
        self._entry.async_create_task(self._hass, self._send_countdowns())

    async def _send_countdowns(self) -> None:
        now = dt_util.utcnow()
        seconds_left = {
            timer.timer_id: timer.remaining_at(now).total_seconds()
            for timer in self._timers.timers
            if timer.status is TimerStatus.ACTIVE
        }
        if self._room:
            with suppress(OSError):  # They are sent again when it is back.
                await self._room.tell(Countdowns(seconds_left))

    async def _ring(self, timer: TimerItem) -> None:
        if lateness(timer) < _TOO_LATE_TO_RING:
            with suppress(OSError):
                wording = (await self._voice()).wording
                await asyncio.wait_for(self._connected.wait(), _WAIT_FOR_SATELLITE_SECONDS)
                words = finished_words(timer, wording) if wording.translated else timer.name or ""
                if self._room:
                    await self._room.ring(timer.timer_id, words)
                    return
        await async_notify_finished(self._hass, timer)
