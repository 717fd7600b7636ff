"""A satellite's Assist pipeline, wake word and sensitivity."""

from homeassistant.components.assist_pipeline import AssistPipelineSelect
from homeassistant.components.select import SelectEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import DOMAIN
from .entity import device_info, stable_id
from .link.events import SENSITIVITIES
from .pipeline import own_pipeline
from .setting_entity import SettingEntity
from .voice.controls import SatelliteEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: SatelliteEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities([TeyaPipelineSelect(hass, entry), WakeWord(entry), Sensitivity(entry)])


class TeyaPipelineSelect(AssistPipelineSelect):
    _attr_has_entity_name = True

    def __init__(self, hass: HomeAssistant, entry: SatelliteEntry) -> None:
        super().__init__(hass, DOMAIN, stable_id(entry))
        self._attr_device_info = device_info(entry)
        if pipeline := own_pipeline(hass):  # Until an earlier choice is restored.
            self._attr_current_option = pipeline.name


class WakeWord(SettingEntity, SelectEntity):
    _attr_translation_key = "wake_word"

    @property
    def options(self) -> list[str]:
        return self._controls.wake_words

    @property
    def current_option(self) -> str | None:
        settings = self._controls.settings
        return settings.wake_words[0] if settings and settings.wake_words else None

    async def async_select_option(self, option: str) -> None:
        await self._controls.change(wake_words=[option])


class Sensitivity(SettingEntity, SelectEntity):
    _attr_translation_key = "sensitivity"

    @property
    def options(self) -> list[str]:
        return [*SENSITIVITIES]

    @property
    def current_option(self) -> str | None:
        return self._controls.settings.sensitivity if self._controls.settings else None

    async def async_select_option(self, option: str) -> None:
        await self._controls.change(sensitivity=option)
