"""A satellite's mute."""

from typing import Any

from homeassistant.components.switch import SwitchEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .setting_entity import SettingEntity
from .voice.controls import SatelliteEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: SatelliteEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities([Mute(entry)])


class Mute(SettingEntity, SwitchEntity):
    _attr_translation_key = "mute"

    @property
    def is_on(self) -> bool | None:
        return self._controls.settings.muted if self._controls.settings else None

    async def async_turn_on(self, **kwargs: Any) -> None:
        await self._controls.change(muted=True)

    async def async_turn_off(self, **kwargs: Any) -> None:
        await self._controls.change(muted=False)
