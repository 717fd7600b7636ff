"""Diagnostics, without keys, addresses or anything that a person wrote."""

from dataclasses import asdict
from typing import Any

from homeassistant.components.diagnostics import async_redact_data
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_API_KEY, CONF_HOST
from homeassistant.core import HomeAssistant

from .const import CONF_PAIRING_KEY, CONF_PERSONA, CONF_SERVER_URL
from .entity import is_assistant
from .voice.timings import recent_timings

_PRIVATE = {CONF_API_KEY, CONF_HOST, CONF_PAIRING_KEY, CONF_PERSONA, CONF_SERVER_URL}


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: ConfigEntry
) -> dict[str, Any]:
    report = async_redact_data({"data": entry.data, "options": entry.options}, _PRIVATE)
    if not is_assistant(entry):
        return report | {"turns": [*map(asdict, recent_timings(hass, entry.entry_id))]}
    account = entry.runtime_data
    catalog = account.data
    return report | {
        "catalogue_is_current": account.last_update_success,
        "chat_model": account.chat_model().id,
        "batch_model": catalog.batch.id,
        "realtime_model": catalog.realtime and catalog.realtime.id,
        "speech_model": catalog.speech_model,
        "voices": len(catalog.voices),
    }
