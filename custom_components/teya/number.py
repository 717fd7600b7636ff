"""A satellite's volume."""

from homeassistant.components.number import NumberEntity
from homeassistant.const import PERCENTAGE
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .link.events import LOWEST_VOLUME
from .setting_entity import SettingEntity
from .voice.controls import SatelliteEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: SatelliteEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities([Volume(entry)])


class Volume(SettingEntity, NumberEntity):
    _attr_translation_key = "volume"
    _attr_native_min_value = LOWEST_VOLUME
    _attr_native_max_value = 100
    _attr_native_step = 5
    _attr_native_unit_of_measurement = PERCENTAGE

    @property
    def native_value(self) -> int | None:
        return self._controls.settings.volume if self._controls.settings else None

    async def async_set_native_value(self, value: float) -> None:
        await self._controls.change(volume=round(value))
