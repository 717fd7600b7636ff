"""Each satellite's timers, and the assistant's for requests that were typed."""

from homeassistant.components import persistent_notification
from homeassistant.components.timer_list import (
    InMemoryTimerListEntity,
    TimerItem,
    TimerListEvent,
    TimerListEventType,
)
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util.signal_type import SignalTypeFormat

from .entity import device_info, is_assistant, stable_id
from .family.timers.running import timer_name
from .language.clauses import speakable
from .language.wording import async_get_wording

PARALLEL_UPDATES = 0

TIMER_FINISHED = SignalTypeFormat[TimerItem]("teya_timer_finished_{}")


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities([TeyaTimers(entry)])


class TeyaTimers(InMemoryTimerListEntity):
    _attr_has_entity_name = True
    _attr_translation_key = "timers"

    def __init__(self, entry: ConfigEntry) -> None:
        super().__init__()
        self._entry = entry
        self._attr_unique_id = stable_id(entry)
        self._attr_device_info = device_info(entry)

    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(self.async_subscribe_updates(self._on_update))

    @callback
    def _on_update(self, event: TimerListEvent) -> None:
        if event.event_type is not TimerListEventType.FINISHED:
            return
        if is_assistant(self._entry):
            self._entry.async_create_task(self.hass, async_notify_finished(self.hass, event.item))
        else:
            async_dispatcher_send(self.hass, TIMER_FINISHED.format(self.unique_id), event.item)


async def async_notify_finished(hass: HomeAssistant, timer: TimerItem) -> None:
    """For a timer that has nothing to ring on."""
    wording = await async_get_wording(hass, hass.config.language)
    # Notifications are Markdown, and a label is only text.
    text = speakable(wording.say("timer_done", timer=timer_name(timer, wording)))
    persistent_notification.async_create(hass, text.replace("<", "&lt;"), "Teya")
