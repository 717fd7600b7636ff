"""What the entities for a satellite's settings have in common."""

from functools import partial

from homeassistant.const import EntityCategory
from homeassistant.helpers.entity import Entity

from .entity import device_info, stable_id
from .voice.controls import SatelliteEntry


class SettingEntity(Entity):
    _attr_has_entity_name = True
    _attr_should_poll = False
    _attr_entity_category: EntityCategory | None = EntityCategory.CONFIG

    def __init__(self, entry: SatelliteEntry) -> None:
        self._controls = entry.runtime_data
        self._attr_unique_id = f"{stable_id(entry)}-{self._attr_translation_key}"
        self._attr_device_info = device_info(entry)

    @property
    def available(self) -> bool:
        return self._controls.settings is not None

    async def async_added_to_hass(self) -> None:
        listeners = self._controls.listeners
        listeners.add(self.async_write_ha_state)
        self.async_on_remove(partial(listeners.discard, self.async_write_ha_state))
