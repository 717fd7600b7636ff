"""Writing down what a turn has changed, and finding the turn that "that" refers to."""

from contextlib import suppress
from datetime import datetime, timedelta

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util import dt as dt_util

from ..family.feature import Inverse, Request
from ..storage.database import StorageError
from ..storage.ledger import Entry, async_add_entry, async_last_turn, async_prune

# Home Assistant ends a room's conversation after five idle minutes. The people in it do not.
_SAME_ROOM_FOR = timedelta(minutes=30)


async def async_record(
    request: Request, tool: str, inverse: Inverse, *, partly: bool = False
) -> bool:
    """Returns whether it is on disk. The change stands either way."""
    entry = Entry(
        dt_util.utcnow(),
        request.turn_id,
        request.conversation_id,
        request.device_id,
        request.user.id if request.user else None,
        request.speaker_id,
        tool,
        "partly done" if partly else "done",
        inverse.step,
        inverse.arguments,
    )
    try:
        await async_add_entry(request.hass, entry)
    except StorageError:
        return False
    return True


async def async_last_changes(request: Request) -> list[Entry]:
    """In this conversation. For an action, anywhere, or anywhere by a user who is no admin."""
    user = request.user
    return await async_last_turn(
        request.hass,
        conversation_id=request.conversation_id,
        device_id=request.device_id,
        device_since=dt_util.utcnow() - _SAME_ROOM_FOR,
        user_id=user.id if user and not user.is_admin else None,
    )


def keep_pruning(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Each write prunes too. This is for a house in which nothing happens."""

    async def prune(_now: datetime) -> None:
        with suppress(StorageError):
            await async_prune(hass)

    entry.async_on_unload(async_track_time_interval(hass, prune, timedelta(hours=1)))
