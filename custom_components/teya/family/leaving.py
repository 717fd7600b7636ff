"""A removed member's memories and voice: out of use at once, and deleted once an admin agrees."""

from contextlib import suppress
from dataclasses import replace

from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry, ConfigEntryChange
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import DOMAIN
from ..storage.database import StorageError
from ..storage.member_names import async_note_members
from ..storage.voiceprints import async_move_voice
from .members import members
from .memory.mind import MIND
from .voices.keeping import async_change_voices, async_forget_voice, async_load_voices

_MEMBER_LEFT = "member_left"


async def async_follow_members(hass: HomeAssistant, entry: ConfigEntry) -> None:
    household = members(hass)

    @callback
    def on_change(change: ConfigEntryChange, changed: ConfigEntry) -> None:
        nonlocal household
        if changed is entry and change is ConfigEntryChange.UPDATED and members(hass) != household:
            household = members(hass)
            entry.async_create_task(hass, _take_stock(hass))

    # Not an update listener, which an entry whose options reload it may not have.
    entry.async_on_unload(async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, on_change))
    await _take_stock(hass)


async def async_settle(hass: HomeAssistant, former_id: str, heir_id: str | None) -> None:
    """Without an heir, who is the same person added again, it is all deleted."""
    memories = hass.data[MIND].memories
    async with memories.editing():
        everything = (*memories.living.values(), *memories.retired.values())
        theirs = [each for each in everything if each.member_id == former_id]
        if heir_id:
            await memories.write([replace(each, member_id=heir_id) for each in theirs])
            await async_change_voices(hass, async_move_voice(hass, former_id, heir_id))
        else:
            await memories.write(delete=theirs)
            await async_forget_voice(hass, former_id)
    await _take_stock(hass)


async def _take_stock(hass: HomeAssistant) -> None:
    with suppress(StorageError):
        await async_load_voices(hass)
        former = await async_note_members(hass, {each.id: each.name for each in members(hass)})
        for member_id in {
            each.id for each in members(hass)
        }:  # An import may have brought them back.
            ir.async_delete_issue(hass, DOMAIN, f"{_MEMBER_LEFT}_{member_id}")
            former.pop(member_id, None)
        for member_id, name in former.items():
            ir.async_create_issue(
                hass,
                DOMAIN,
                f"{_MEMBER_LEFT}_{member_id}",
                data={"member_id": member_id, "name": name},
                is_fixable=True,
                severity=ir.IssueSeverity.WARNING,
                translation_key=_MEMBER_LEFT,
                translation_placeholders={"name": name},
            )
