"""What the family has spent this month, and how quickly each satellite last answered."""

from dataclasses import asdict
from datetime import datetime

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorStateClass
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE, EntityCategory, UnitOfTime
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.event import async_track_time_change
from homeassistant.util import dt as dt_util

from .entity import device_info, is_assistant, stable_id
from .family.expenses.money import totals
from .family.expenses.periods import resolve_period
from .storage.database import StorageError
from .storage.expenses import EXPENSES_CHANGED, async_load_expenses
from .voice.timings import TIMED, recent_timings

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    if is_assistant(entry):
        async_add_entities([MonthlySpending(entry)], update_before_add=True)
    else:
        async_add_entities([ResponseTime(entry)])


class ResponseTime(SensorEntity):
    _attr_has_entity_name = True
    _attr_translation_key = "response_time"
    _attr_entity_category = EntityCategory.DIAGNOSTIC
    _attr_device_class = SensorDeviceClass.DURATION
    _attr_state_class = SensorStateClass.MEASUREMENT
    _attr_native_unit_of_measurement = UnitOfTime.MILLISECONDS
    _attr_should_poll = False

    def __init__(self, entry: ConfigEntry) -> None:
        self._entry_id = entry.entry_id
        self._attr_unique_id = f"{stable_id(entry)}-response_time"
        self._attr_device_info = device_info(entry)

    async def async_added_to_hass(self) -> None:
        signal = TIMED.format(self._entry_id)
        self.async_on_remove(async_dispatcher_connect(self.hass, signal, self._on_turn))

    @callback
    def _on_turn(self) -> None:
        stages = asdict(recent_timings(self.hass, self._entry_id)[-1])
        if (first_sound := stages.pop("first_sound")) is not None:
            self._attr_native_value, self._attr_extra_state_attributes = first_sound, stages
            self.async_write_ha_state()


class MonthlySpending(SensorEntity):
    _attr_has_entity_name = True
    _attr_translation_key = "spending"
    _attr_device_class = SensorDeviceClass.MONETARY
    _attr_state_class = SensorStateClass.TOTAL
    _attr_should_poll = False

    def __init__(self, entry: ConfigEntry) -> None:
        self._attr_unique_id = f"{entry.unique_id}-spending"
        self._attr_device_info = device_info(entry)

    async def async_added_to_hass(self) -> None:
        hass = self.hass
        self.async_on_remove(async_dispatcher_connect(hass, EXPENSES_CHANGED, self._refresh))
        self.async_on_remove(hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self._refresh))
        # Not only at midnight, which a clock change may skip.
        self.async_on_remove(async_track_time_change(hass, self._refresh, minute=0, second=0))

    @callback
    def _refresh(self, _cause: Event | datetime | None = None) -> None:
        self.hass.async_create_task(self._update_and_write(), "Teya spending")

    async def _update_and_write(self) -> None:
        """Home Assistant would drop an update that is asked for during another."""
        await self.async_update()
        self.async_write_ha_state()

    async def async_update(self) -> None:
        first, last = resolve_period("this month", dt_util.now().date())
        try:
            expenses = await async_load_expenses(self.hass, first, last)
        except StorageError:
            self._attr_available = False
            return
        sums = totals((each.amount, each.currency) for each in expenses)
        self._attr_available = True
        self._attr_native_unit_of_measurement = self.hass.config.currency
        self._attr_native_value = sums.pop(self.hass.config.currency, 0)
        self._attr_last_reset = dt_util.start_of_local_day(first)
        self._attr_extra_state_attributes = {
            "other_currencies": {currency: str(total) for currency, total in sums.items()}
        }
