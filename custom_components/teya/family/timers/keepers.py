"""Where Home Assistant keeps a device's timers.

Teya's and ESPHome's satellites have a `timer_list` entity each. Stock Wyoming satellites and the
phone app register with the intent integration's timer manager. Both take the same commands.
"""

import time
from dataclasses import dataclass
from datetime import timedelta

from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.components.intent.timers import TimerManager
from homeassistant.components.timer_list import TimerItem, TimerListEntity, TimerStatus
from homeassistant.components.timer_list.const import DATA_COMPONENT
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...const import ASSISTANT_ID
from ...entity import find_entity_id
from .keeping import KeptTimers


@dataclass(frozen=True)
class Keeper:
    store: TimerListEntity | TimerManager
    device_id: str | None

    @property
    def id(self) -> str:
        return self.device_id or self.entity_id or ""

    @property
    def entity_id(self) -> str | None:
        return self.store.entity_id if isinstance(self.store, TimerListEntity) else None

    @property
    def is_stock(self) -> bool:
        """If so, it forgets its timers in a restart."""
        return not isinstance(self.store, KeptTimers)

    @property
    def items(self) -> list[TimerItem]:
        if isinstance(self.store, TimerListEntity):
            return self.store.timers
        now = dt_util.utcnow(), time.monotonic_ns()
        return [
            info.to_timer_item(*now)
            for info in self.store.timers.values()
            if info.device_id == self.device_id and not info.conversation_command
        ]

    async def start(self, seconds: int, label: str | None) -> str:
        store = self.store
        if isinstance(store, TimerListEntity):
            return await store.async_create_timer(name=label, duration=timedelta(seconds=seconds))
        minutes, rest = divmod(seconds, 60)
        hours, minutes = divmod(minutes, 60)
        parts = hours or None, minutes or None, rest or None
        return store.start_timer(self.device_id, *parts, store.hass.config.language, label)

    async def put(self, item: TimerItem) -> None:
        """Run a timer as it was described, in place of the one with its id."""
        store = self.store
        if isinstance(store, KeptTimers):
            await store.async_put_timer(item)
            return
        if any(each.timer_id == item.timer_id and not each.ended_at for each in self.items):
            await store.async_cancel_timer(item.timer_id)
        timer_id = await self.start(int(item.created_duration.total_seconds()), item.name)
        if item.status is TimerStatus.PAUSED:
            await store.async_pause_timer(timer_id)
        now = dt_util.utcnow()
        [started] = (each for each in self.items if each.timer_id == timer_id)
        await store.async_add_time(timer_id, item.remaining_at(now) - started.remaining_at(now))


def keepers(hass: HomeAssistant) -> list[Keeper]:
    manager: TimerManager = hass.data[TIMER_DATA]
    devices = [*manager.handlers, *(info.device_id for info in manager.timers.values())]
    return [
        Keeper(entity, entity.registry_entry.device_id if entity.registry_entry else None)
        for entity in hass.data[DATA_COMPONENT].entities
    ] + [Keeper(manager, device_id) for device_id in dict.fromkeys(devices) if device_id]


def ready_keeper(hass: HomeAssistant, keeper_id: str | None) -> Keeper | None:
    """One that can start a timer now."""
    for keeper in keepers(hass):
        store = keeper.store
        if keeper.id == keeper_id and (
            store.is_timer_device(keeper.id) if isinstance(store, TimerManager) else store.available
        ):
            return keeper
    return None


def assistants_keeper(hass: HomeAssistant) -> Keeper | None:
    """Its timers end in a notification. None if that entity is disabled."""
    entity_id = find_entity_id(hass, Platform.TIMER_LIST, ASSISTANT_ID)
    return next((each for each in keepers(hass) if entity_id and each.entity_id == entity_id), None)
