"""The timers in the house, as the family refers to them."""

import math
from dataclasses import dataclass

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.components.timer_list import TimerItem, TimerStatus
from homeassistant.helpers import area_registry as ar
from homeassistant.util import dt as dt_util

from ...language.wording import Wording
from ...storage.timers import Row, as_row
from ..feature import Request
from .keepers import Keeper, keepers


@dataclass(frozen=True)
class Timer:
    keeper: Keeper
    item: TimerItem

    @property
    def row(self) -> Row:
        return as_row(self.keeper.id, self.item)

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


def usable_keepers(request: Request) -> list[Keeper]:
    return [
        keeper
        for keeper in keepers(request.hass)
        if keeper.entity_id is None or request.may(POLICY_CONTROL, keeper.entity_id)
    ]


def all_timers(request: Request) -> list[Timer]:
    """Oldest first, with those that have ended."""
    timers = [Timer(keeper, item) for keeper in usable_keepers(request) for item in keeper.items]
    return sorted(timers, key=lambda timer: timer.item.created_at)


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


async def briefing(request: Request) -> str:
    running = [describe(request, timer) for timer in all_timers(request) if timer.running]
    return "Timers: " + (" ".join(running) or "none")
