"""A copy on disk of the timers that stock satellites and phones keep only in memory."""

from contextlib import suppress
from datetime import datetime, timedelta

from homeassistant.components.timer_list import TimerItem
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ...storage.database import StorageError
from ...storage.timers import async_load_keepers, async_load_timers, async_save_timers
from ..lateness import worth_ringing
from .finishing import async_notify_finished, finished_words
from .keepers import Keeper, assistants_keeper, keepers, ready_keeper
from .stock_room import StockRoom, within

STOCK_TIMERS = HassKey["StockTimers"]("teya_stock_timers")
# Outlasts a reload of Teya, as the timers themselves do.
_RESTORED = HassKey[set[str]]("teya_restored_timers")

_PREFIX = "stock:"
_WAIT_FOR_DEVICE_SECONDS = 120
# The timer manager tells only the device when a timer ends or someone else cancels it.
_LOOK_EVERY = timedelta(seconds=2)


class StockTimers:
    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass = hass
        self._entry = entry
        self._on_disk: dict[str, list[TimerItem]] = {}
        self._cancel_look: CALLBACK_TYPE | None = None

    def start(self) -> None:
        self._hass.data[STOCK_TIMERS] = self
        self._entry.async_on_unload(async_at_started(self._hass, self._restore_all))
        self._entry.async_on_unload(self._stop_looking)

    async def save(self, keeper_id: str) -> None:
        running = self._running(keeper_id)
        self._hass.data.setdefault(_RESTORED, set()).add(keeper_id)
        await async_save_timers(self._hass, _PREFIX + keeper_id, running)
        self._on_disk[keeper_id] = running
        self._look_later()

    def _running(self, keeper_id: str) -> list[TimerItem]:
        kept = (keeper for keeper in keepers(self._hass) if keeper.id == keeper_id)
        return [item for keeper in kept for item in keeper.items if not item.ended_at]

    @callback
    def _stop_looking(self) -> None:
        if self._cancel_look:
            self._cancel_look()
        self._cancel_look = None

    @callback
    def _look_later(self) -> None:
        self._stop_looking()
        if any(self._on_disk.values()):
            self._cancel_look = async_call_later(self._hass, _LOOK_EVERY, self._look)

    async def _look(self, _now: datetime) -> None:
        if self._hass.is_stopping:  # Devices drop their timers as they are unloaded.
            return
        for keeper_id, saved in [*self._on_disk.items()]:
            if [each.timer_id for each in saved] != [
                each.timer_id for each in self._running(keeper_id)
            ]:
                with suppress(StorageError):
                    await self.save(keeper_id)
        self._look_later()

    async def _restore_all(self, hass: HomeAssistant) -> None:
        restored = hass.data.setdefault(_RESTORED, set())
        with suppress(StorageError):
            for name in await async_load_keepers(hass):
                if (keeper_id := name.removeprefix(_PREFIX)) != name:
                    timers = [] if keeper_id in restored else await async_load_timers(hass, name)
                    work = self._restore(keeper_id, timers)
                    self._entry.async_create_background_task(hass, work, "Teya stock timers")

    async def _restore(self, keeper_id: str, timers: list[TimerItem]) -> None:
        hass = self._hass
        if timers:
            await within(_WAIT_FOR_DEVICE_SECONDS, lambda: ready_keeper(hass, keeper_id))
        keeper = ready_keeper(hass, keeper_id)
        over = []
        for timer in timers:
            if timer.finishes_at and timer.finishes_at <= dt_util.utcnow():
                timer.ended_at = timer.finishes_at
                over.append(timer)
            elif heir := keeper or assistants_keeper(hass):
                await heir.put(timer)
        with suppress(StorageError):
            await self.save(keeper_id)
        room = StockRoom(hass, keeper_id, hass.config.language)
        for timer in over:
            speech = finished_words(timer, await room.wording())
            in_time = keeper and worth_ringing(timer.ended_at)
            if not (in_time and await room.ring(timer.timer_id, speech)):
                await async_notify_finished(hass, timer)


async def async_keep(hass: HomeAssistant, keeper: Keeper) -> None:
    """After any change. The timer runs even if this fails, so that is not reported as a failure."""
    if keeper.is_stock:
        with suppress(StorageError):
            await hass.data[STOCK_TIMERS].save(keeper.id)


async def async_forget_stock_timers(hass: HomeAssistant) -> None:
    for name in await async_load_keepers(hass):
        if name.startswith(_PREFIX):
            await async_save_timers(hass, name, [])
