"""The enrolled voices, in memory and on disk."""

from collections.abc import Awaitable

from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from ...storage.voiceprints import async_delete_voice, async_load_voiceprints
from ..members import members
from .naming import KnownVoices

_KNOWN = HassKey[KnownVoices]("teya_known_voices")


def known_voices(hass: HomeAssistant) -> KnownVoices:
    return hass.data.get(_KNOWN) or KnownVoices({})


async def async_load_voices(hass: HomeAssistant) -> None:
    """Only those of today's members."""
    stored, household = await async_load_voiceprints(hass), members(hass)
    hass.data[_KNOWN] = KnownVoices(
        {each.id: stored[each.id] for each in household if each.id in stored},
        {each.id for each in household if each.child},
    )


async def async_change_voices[T](hass: HomeAssistant, change: Awaitable[T]) -> T:
    result = await change
    await async_load_voices(hass)
    return result


async def async_forget_voice(hass: HomeAssistant, member_id: str | None) -> None:
    """Everyone's, without a member."""
    await async_change_voices(hass, async_delete_voice(hass, member_id))
