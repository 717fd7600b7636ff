"""Ringing one satellite's timers, and telling it enough to ring those and its alarms by itself."""

from contextlib import suppress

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

from ..family.alarms.ringing import coming_alarms
from ..family.lateness import worth_ringing
from ..family.schedule import due, occurrence_id
from ..family.snoozing import acknowledge
from ..family.timers.finishing import async_notify_finished, finished_words
from ..link.events import Countdowns
from .reach import Reach


class Bell:
    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        device_id: str,
        timer_list: TimerListEntity | None,
        reach: Reach,
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._device_id = device_id
        self._list = timer_list
        """None if it is disabled."""
        self._reach = reach
        self._silenced: set[str] = set()

    def _timers(self, status: TimerStatus) -> list[TimerItem]:
        return [each for each in self._list.timers if each.status is status] if self._list else []

    @callback
    def start(self) -> CALLBACK_TYPE:
        """Once Home Assistant has started, so that there is a voice for the timers that are due."""
        for timer in self._timers(TimerStatus.FINISHED):
            self._on_update(TimerListEvent(TimerListEventType.FINISHED, timer))
        return self._list.async_subscribe_updates(self._on_update) if self._list else lambda: None

    def on_wake(self) -> None:
        self._silenced = {timer.timer_id for timer in self._timers(TimerStatus.FINISHED)}

    def on_dismissed(self) -> None:
        self.on_wake()
        acknowledge(self._hass, self._device_id)

    async def forget_silenced(self) -> None:
        """From here on, "stop the timer" means one that is still running."""
        for timer in self._timers(TimerStatus.FINISHED):
            if self._list and timer.timer_id in self._silenced:
                await self._list.async_remove_timer(timer.timer_id)

    @callback
    def send_countdowns(self) -> None:
        self._entry.async_create_task(self._hass, self._send_countdowns())

    @callback
    def _on_update(self, event: TimerListEvent) -> None:
        if event.event_type is TimerListEventType.FINISHED:
            self._entry.async_create_background_task(
                self._hass, self._ring(event.item), "Teya bell"
            )
        self.send_countdowns()

    async def _send_countdowns(self) -> None:
        now = dt_util.utcnow()
        left = {each.timer_id: each.remaining_at(now) for each in self._timers(TimerStatus.ACTIVE)}
        for alarm in coming_alarms(self._hass, self._device_id):
            left[occurrence_id(alarm)] = due(alarm) - now
        if room := self._reach.room:
            with suppress(OSError):  # They are sent again when it is back.
                await room.tell(
                    Countdowns({key: each.total_seconds() for key, each in left.items()})
                )

    async def _ring(self, timer: TimerItem) -> None:
        if worth_ringing(timer.ended_at):
            wording = await self._reach.wording()
            words = finished_words(timer, wording) if wording.translated else timer.name or ""
            if await self._reach.ring(timer.timer_id, words):
                return
        await async_notify_finished(self._hass, timer)
