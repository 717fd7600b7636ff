"""Which Assist pipeline a satellite runs."""

from homeassistant.components.assist_pipeline import AssistPipelineSelect
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import DOMAIN
from .entity import device_info, stable_id
from .pipeline import own_pipeline

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities([TeyaPipelineSelect(hass, entry)])


class TeyaPipelineSelect(AssistPipelineSelect):
    _attr_has_entity_name = True

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        super().__init__(hass, DOMAIN, stable_id(entry))
        self._attr_device_info = device_info(entry)
        if pipeline := own_pipeline(hass):  # Until an earlier choice is restored.
            self._attr_current_option = pipeline.name
