"""The timers in the house, wherever Home Assistant keeps them.

Teya's and ESPHome's satellites have a `timer_list` entity each. Stock Wyoming satellites and the
phone app register with the intent integration's timer manager. Both take the same commands.
"""

import math
import time
from dataclasses import dataclass

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.components.intent.timers import TimerManager
from homeassistant.components.timer_list import TimerItem, TimerListEntity, TimerStatus
from homeassistant.components.timer_list.const import DATA_COMPONENT
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.util import dt as dt_util

from ...language.wording import Wording
from ..feature import Request


@dataclass(frozen=True)
class Timer:
    keeper: TimerListEntity | TimerManager
    item: TimerItem
    device_id: str | None

    @property
    def running(self) -> bool:
        return self.item.status in (TimerStatus.ACTIVE, TimerStatus.PAUSED)

    @property
    def paused(self) -> bool:
        return self.item.status is TimerStatus.PAUSED

    @property
    def seconds(self) -> int:
        """As it was first set, which is how people refer to it."""
        return int(self.item.created_duration.total_seconds())

    @property
    def seconds_left(self) -> int:
        return math.ceil(self.item.remaining_at(dt_util.utcnow()).total_seconds())


def timer_name(item: TimerItem, wording: Wording) -> str:
    if item.name:
        return wording.say("named_timer", label=item.name)
    seconds = int(item.created_duration.total_seconds())
    return wording.say("plain_timer", duration=wording.duration(seconds))


def timer_lists(request: Request) -> list[TimerListEntity]:
    entities = request.hass.data[DATA_COMPONENT].entities
    return [entity for entity in entities if request.may(POLICY_CONTROL, entity.entity_id)]


def device_of(entity: TimerListEntity) -> str | None:
    return entity.registry_entry.device_id if entity.registry_entry else None


def all_timers(request: Request) -> list[Timer]:
    """Oldest first, with those that have ended."""
    manager: TimerManager = request.hass.data[TIMER_DATA]
    now = dt_util.utcnow(), time.monotonic_ns()
    timers = [
        Timer(entity, item, device_of(entity))
        for entity in timer_lists(request)
        for item in entity.timers
    ]
    timers += [
        Timer(manager, info.to_timer_item(*now), info.device_id)
        for info in manager.timers.values()
        if not info.conversation_command
    ]
    return sorted(timers, key=lambda timer: timer.item.created_at)


def area_names(request: Request, timer: Timer) -> list[str]:
    hass = request.hass
    device = timer.device_id and dr.async_get(hass).async_get(timer.device_id)
    area_id = device and dr.async_get_effective_area_id(hass, device)
    area = area_id and ar.async_get(hass).async_get_area(area_id)
    return [area.name, *area.aliases] if area else []


def describe(request: Request, timer: Timer) -> str:
    wording = request.wording
    return wording.say(
        "timer_paused" if timer.paused else "timer_left",
        timer=timer_name(timer.item, wording),
        duration=wording.duration(timer.seconds_left),
    )


def slot_values(request: Request) -> dict[str, list[str]]:
    areas = ar.async_get(request.hass).async_list_areas()
    return {"area": [name for area in areas for name in (area.name, *area.aliases)]}


def briefing(request: Request) -> str:
    running = [describe(request, timer) for timer in all_timers(request) if timer.running]
    return "Timers: " + (" ".join(running) or "none")
