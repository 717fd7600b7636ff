"""Each satellite's timers, and the assistant's for requests that were typed."""

from homeassistant.components.timer_list import TimerListEvent, TimerListEventType
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import device_info, is_assistant, stable_id
from .family.timers.finishing import async_notify_finished
from .family.timers.keeping import KeptTimers

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    @callback
    def notify(event: TimerListEvent) -> None:
        if event.event_type is TimerListEventType.FINISHED:
            entry.async_create_task(hass, async_notify_finished(hass, event.item))

    timers = TeyaTimers(entry)
    if is_assistant(entry):
        entry.async_on_unload(timers.async_subscribe_updates(notify))
    async_add_entities([timers])


class TeyaTimers(KeptTimers):
    _attr_has_entity_name = True
    _attr_translation_key = "timers"

    def __init__(self, entry: ConfigEntry) -> None:
        super().__init__()
        self._attr_unique_id = stable_id(entry)
        self._attr_device_info = device_info(entry)
