"""A timer list that is on disk before any change to it is confirmed."""

import copy
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

from homeassistant.components.timer_list import (
    InMemoryTimerListEntity,
    TimerItem,
    TimerListEvent,
    TimerListEventType,
    TimerStatus,
)
from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ...storage.database import StorageError
from ...storage.timers import async_load_timers, async_save_timers


class KeptTimers(InMemoryTimerListEntity):
    """A timer that fell due while Home Assistant was down ends on loading, dated when it did."""

    _loaded = False

    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(self.async_subscribe_updates(self._forget_if_finished))
        self._loaded = False
        with suppress(StorageError):
            await self._load()

    async def async_create_timer(self, *, name: str | None, duration: timedelta) -> str:
        async with self._saved():
            return await super().async_create_timer(name=name, duration=duration)

    async def async_pause_timer(self, timer_id: str) -> None:
        async with self._saved():
            await super().async_pause_timer(timer_id)

    async def async_unpause_timer(self, timer_id: str) -> None:
        async with self._saved():
            await super().async_unpause_timer(timer_id)

    async def async_cancel_timer(self, timer_id: str) -> None:
        async with self._saved():
            await super().async_cancel_timer(timer_id)

    async def async_add_time(self, timer_id: str, duration: timedelta) -> None:
        async with self._saved():
            await super().async_add_time(timer_id, duration)

    async def async_remove_timer(self, timer_id: str) -> None:
        async with self._saved():
            await super().async_remove_timer(timer_id)

    async def async_put_timer(self, timer: TimerItem) -> None:
        async with self._saved():
            known = timer.timer_id in self._timers and not self._timers[timer.timer_id].ended_at
            self._put(timer)
            kind = TimerListEventType.TIME_CHANGED if known else TimerListEventType.CREATED
            self._notify(kind, timer)

    async def _load(self) -> None:
        timers = await async_load_timers(self.hass, str(self.unique_id))
        self._loaded = True
        for timer in timers:
            if timer.finishes_at and timer.finishes_at <= dt_util.utcnow():
                timer.status = TimerStatus.FINISHED
                timer.ended_at, timer.finishes_at = timer.finishes_at, None
            self._put(timer)
            if timer.ended_at:
                self._notify(TimerListEventType.FINISHED, timer)

    def _put(self, timer: TimerItem) -> None:
        self._timers[timer.timer_id] = timer
        self._unschedule(timer.timer_id)
        if timer.finishes_at:
            self._schedule(timer, timer.finishes_at)

    @asynccontextmanager
    async def _saved(self) -> AsyncIterator[None]:
        """A change that cannot be saved is taken back, and raises StorageError."""
        if not self._loaded:  # Saving first would erase what could not be read at the start.
            await self._load()
        before = {timer.timer_id: copy.copy(timer) for timer in self.timers}
        yield
        changed = [key for key in before | self._timers if before.get(key) != self._timers.get(key)]
        if all(
            key in before and before[key].ended_at and key not in self._timers for key in changed
        ):
            return  # Timers that have ended are not on disk.
        try:
            await self._save()
        except StorageError:
            for key in changed:
                if key in before:
                    self._put(before[key])
                    self._notify(TimerListEventType.TIME_CHANGED, before[key])
                elif key in self._timers:
                    await super().async_remove_timer(key)
            raise

    async def _save(self) -> None:
        await async_save_timers(self.hass, str(self.unique_id), self.timers)

    @callback
    def _forget_if_finished(self, event: TimerListEvent) -> None:
        async def save() -> None:
            with suppress(StorageError):  # At worst it rings once more, after a restart.
                await self._save()

        if event.event_type is TimerListEventType.FINISHED:
            self.hass.async_create_task(save(), "Teya timers", eager_start=False)
