"""What Teya's entities have in common."""

from collections.abc import Mapping
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo

from .const import ASSISTANT_ID, DOMAIN


def is_assistant(entry: ConfigEntry) -> bool:
    return entry.unique_id == ASSISTANT_ID


def assistant_entry(hass: HomeAssistant) -> ConfigEntry | None:
    return hass.config_entries.async_entry_for_domain_unique_id(DOMAIN, ASSISTANT_ID)


def assistant_options(hass: HomeAssistant) -> Mapping[str, Any]:
    entry = assistant_entry(hass)
    return entry.options if entry else {}


def find_entity_id(hass: HomeAssistant, platform: str, unique_id: str | None) -> str | None:
    return er.async_get(hass).async_get_entity_id(platform, DOMAIN, str(unique_id))


def stable_id(entry: ConfigEntry) -> str:
    """A reinstalled satellite has a new id of its own, and is still the same device."""
    return ASSISTANT_ID if is_assistant(entry) else entry.entry_id


def device_info(entry: ConfigEntry) -> DeviceInfo:
    return DeviceInfo(
        identifiers={(DOMAIN, stable_id(entry))},
        name=entry.title,
        manufacturer="Teya",
        model="Assistant" if is_assistant(entry) else "Satellite",
        entry_type=DeviceEntryType.SERVICE if is_assistant(entry) else None,
    )
