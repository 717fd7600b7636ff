"""Teya, a family voice assistant. One entry is the assistant, and each satellite has its own."""

from contextlib import suppress
from datetime import timedelta

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

from .account import Account, async_forget_account
from .agent.later import async_carry_out
from .agent.ledger import keep_pruning
from .const import DOMAIN
from .entity import is_assistant, stable_id
from .family.alarms.ringing import async_ring
from .family.leaving import async_follow_members
from .family.memory.dreaming import keep_dreaming
from .family.memory.mind import MIND, Mind
from .family.reminders.delivering import async_remind
from .family.schedule import Delivery, Schedule, async_forget_schedule
from .family.timers.stock_timers import StockTimers, async_forget_stock_timers
from .family.voices.keeping import async_forget_voice
from .pipeline import async_keep_pipeline, async_remove_pipeline
from .services import async_setup_services
from .storage.alerts import Kind
from .storage.database import StorageError
from .storage.ledger import async_prune
from .storage.timers import async_save_timers
from .voice.controls import Controls

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)

_ASSISTANT_PLATFORMS = [
    Platform.CONVERSATION,
    Platform.SENSOR,
    Platform.STT,
    Platform.TIMER_LIST,
    Platform.TTS,
]
_SATELLITE_SETTINGS = [
    Platform.NUMBER,
    Platform.SELECT,
    Platform.SENSOR,
    Platform.SWITCH,
    Platform.TIMER_LIST,
]
_DELIVERIES: dict[Kind, Delivery] = {
    "alarm": async_ring,
    "command": async_carry_out,
    "reminder": async_remind,
}


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    async_setup_services(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    if is_assistant(entry):
        account = entry.runtime_data = await Account.create(hass, entry)
        mind = hass.data[MIND] = Mind(hass, entry, account.client, account.chat_model)
        with suppress(StorageError):
            await mind.memories.load()
        await Schedule(hass, entry, _DELIVERIES).start()
        await hass.config_entries.async_forward_entry_setups(entry, _ASSISTANT_PLATFORMS)
        StockTimers(hass, entry).start()
        keep_pruning(hass, entry)
        keep_dreaming(mind)
        await async_follow_members(hass, entry)
        await async_keep_pipeline(hass, entry)
    else:
        entry.runtime_data = Controls()
        # The satellite entity starts to use the others as soon as it is added.
        await hass.config_entries.async_forward_entry_setups(entry, _SATELLITE_SETTINGS)
        await hass.config_entries.async_forward_entry_setups(entry, [Platform.ASSIST_SATELLITE])
    return True


async def async_unload_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    satellite = [Platform.ASSIST_SATELLITE, *_SATELLITE_SETTINGS]
    platforms = _ASSISTANT_PLATFORMS if is_assistant(entry) else satellite
    return await hass.config_entries.async_unload_platforms(entry, platforms)


async def async_remove_entry(hass: HomeAssistant, entry: ConfigEntry) -> None:
    with suppress(StorageError):
        await async_save_timers(hass, stable_id(entry), [])
    if is_assistant(entry):
        await async_remove_pipeline(hass, entry)
        await async_forget_account(hass)
        hass.data.pop(MIND, None)
        # Expenses and memories stay: people remove an integration to mend it.
        with suppress(StorageError):
            await async_prune(hass, timedelta())
            await async_forget_schedule(hass)
            await async_forget_voice(hass, None)
            await async_forget_stock_timers(hass)
