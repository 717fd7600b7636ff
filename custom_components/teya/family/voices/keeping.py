"""The enrolled voices, in memory and on disk."""

from collections.abc import Awaitable
from contextlib import suppress

from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry, ConfigEntryChange
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.util.hass_dict import HassKey

from ...storage.database import StorageError
from ...storage.voiceprints import async_keep_only, async_load_voiceprints
from ..members import members
from .naming import KnownVoices

_KNOWN = HassKey[KnownVoices]("teya_known_voices")


def known_voices(hass: HomeAssistant) -> KnownVoices:
    return hass.data.get(_KNOWN) or KnownVoices({})


async def async_change_voices[T](hass: HomeAssistant, change: Awaitable[T]) -> T:
    result = await change
    children = {member.id for member in members(hass) if member.child}
    hass.data[_KNOWN] = KnownVoices(await async_load_voiceprints(hass), children)
    return result


async def async_forget_voice(hass: HomeAssistant, member_id: str) -> None:
    others = {member.id for member in members(hass)} - {member_id}
    await async_change_voices(hass, async_keep_only(hass, others))


async def async_forget_all_voices(hass: HomeAssistant) -> None:
    await async_change_voices(hass, async_keep_only(hass, []))


async def async_keep_voices(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """A voice goes with its member."""

    async def follow_members() -> None:
        with suppress(StorageError):
            await async_change_voices(hass, async_keep_only(hass, [*entry.subentries]))

    @callback
    def on_change(_change: ConfigEntryChange, changed: ConfigEntry) -> None:
        if changed is entry and known_voices(hass).sounds:
            entry.async_create_task(hass, follow_members())

    # Not an update listener, which an entry whose options reload it may not have.
    entry.async_on_unload(async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, on_change))
    await follow_members()
